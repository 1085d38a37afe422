package dev.backtrack.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.backtrack.Samples;
import dev.backtrack.sudoku.generate.Level;
import dev.backtrack.sudoku.generate.Recipe;
import dev.backtrack.sudoku.generate.Symmetry;
import java.util.stream.Stream;

/** Generates minimal puzzles from new seeds, each also rated, beside qqwing, which must be on the path. */
public class MinimalBenchmark extends Race {
    private static final int PUZZLES = 200;
    private static final Recipe MINIMAL = Samples.recipe(Level.ANY, Symmetry.NONE);

    private long seed;

    @Override
    protected long prepare() {
        enter(
                "backtrack",
                () -> Stream.generate(
                                () -> Samples.GENERATOR.generate(String.valueOf(seed++), MINIMAL, Samples.meter()))
                        .limit(PUZZLES)
                        .filter(made -> made.rating() != null)
                        .count());
        enter(
                "qqwing",
                () -> new ProcessBuilder("qqwing", "--generate", String.valueOf(PUZZLES), "--one-line")
                        .start()
                        .inputReader(UTF_8)
                        .lines()
                        .count());
        return PUZZLES;
    }
}
