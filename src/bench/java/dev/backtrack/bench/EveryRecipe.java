package dev.backtrack.bench;

import dev.backtrack.Samples;
import dev.backtrack.search.Budget;
import dev.backtrack.search.OutOfTimeException;
import dev.backtrack.sudoku.generate.Recipe;
import dev.backtrack.sudoku.generate.Symmetry;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** Generates so many seeds of every size, variant and level on offer, and prints the slowest of each. */
public final class EveryRecipe {
    private static final List<Symmetry> SYMMETRIES = List.of(Symmetry.values());

    private EveryRecipe() {}

    /** The arguments are the number of seeds, and optionally a pattern for the recipes to try. */
    public static void main(String[] args) {
        int seeds = Integer.parseInt(args[0]);
        for (Recipe kind : Samples.recipes()) {
            String name = kind.size() + " " + kind.variant() + " " + kind.level();
            if (args.length < 2 || name.matches(args[1])) {
                long[] millis = IntStream.range(0, seeds)
                        .parallel()
                        .mapToLong(seed -> time(kind, seed))
                        .sorted()
                        .toArray();
                System.out.printf("%-20s median %4d ms, slowest %4d ms%n", name, millis[seeds / 2], millis[seeds - 1]);
            }
        }
    }

    /** The seeds take the symmetries in turn. A time of 5,000 is a timeout. */
    private static long time(Recipe kind, int seed) {
        Recipe recipe = new Recipe(kind.size(), kind.variant(), kind.level(), SYMMETRIES.get(seed % SYMMETRIES.size()));
        long start = System.nanoTime();
        try {
            Budget.of(Duration.ofSeconds(5)).run(meter -> Samples.GENERATOR.generate("seed" + seed, recipe, meter));
        } catch (OutOfTimeException e) {
            System.out.println("timeout: " + recipe + ", seed" + seed);
        }
        return (System.nanoTime() - start) / 1_000_000;
    }
}
