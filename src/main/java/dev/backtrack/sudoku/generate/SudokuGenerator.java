package dev.backtrack.sudoku.generate;

import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.grid.Rules;
import dev.backtrack.sudoku.logic.SudokuReasoner;
import dev.backtrack.sudoku.solve.SudokuSolver;
import java.util.List;
import java.util.Optional;

/** Fills a grid at random and digs clues out of it, and starts again until the measured level is the one asked for. */
public final class SudokuGenerator {
    private final SudokuSolver solver;
    private final SudokuReasoner reasoner;

    public SudokuGenerator(SudokuSolver solver, SudokuReasoner reasoner) {
        this.solver = solver;
        this.reasoner = reasoner;
    }

    /** The seed's puzzle, or an {@link OutOfTimeException}; never a near miss. */
    public Generated generate(String seed, Recipe recipe, Meter meter) {
        Dice dice = new Dice(seed);
        Optional<Generated> made = Optional.empty();
        while (made.isEmpty()) {
            Rules rules = switch (recipe.variant()) {
                case CLASSIC, KILLER -> Rules.classic(recipe.size());
                case DIAGONAL -> Rules.classic(recipe.size()).withDiagonals();
                case JIGSAW -> Jigsaw.rules(recipe.size(), dice, meter);
            };
            made = FillTree.tryToFill(rules, dice, meter).flatMap(solution -> {
                if (recipe.variant() == Variant.KILLER) {
                    return new Killer(solver, rules, solution, meter)
                            .cage(dice)
                            .map(puzzle -> new Generated(seed, puzzle, solution, null));
                }
                List<int[]> orbits = dice.shuffled(recipe.symmetry().orbits(rules.size()));
                return new Digger(solver, reasoner, rules, solution, orbits, meter).dig(recipe.level(), seed);
            });
        }
        return made.get();
    }
}
