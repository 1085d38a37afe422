package dev.backtrack.sudoku.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.Samples;
import dev.backtrack.search.Meter;
import dev.backtrack.search.Search;
import dev.backtrack.sudoku.generate.Level;
import dev.backtrack.sudoku.generate.Symmetry;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.rules.Puzzle;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StallGuardTest {
    private static final int LIMIT = 40;

    /** The work of a few stalls. */
    private static final long LITTLE_WORK = 100_000_000;

    private final SudokuSolver solver = new SudokuSolver();

    /** With so little patience, stalls come before, between and after the solutions. */
    @Property(tries = 150, seed = "1")
    void stallsChangeNeitherTheSolutionsNorTheirOrder(@ForAll long seed, @ForAll @IntRange(max = 3) int patience) {
        Puzzle puzzle = SudokuSolverTest.randomPuzzle(seed);
        StallGuard guarded = new StallGuard(new BandTree(puzzle), patience, StallGuardTest::isSolvable);

        assertThat(solutions(guarded)).isEqualTo(solutions(new BandTree(puzzle)));
    }

    /** Some of these digits leave no solution, and a search that guesses in the empty bands never learns why. */
    @Test
    void anyDigitAddedToALoneBandIsSettledWithLittleWork() {
        Grid band = Samples.GENERATOR
                .generate("s2", Samples.recipe(Level.EASY, Symmetry.NONE), Samples.meter())
                .puzzle()
                .givens()
                .with(0, IntStream.range(0, 54).toArray());
        long mostWork = 0;
        for (int cell = 54; cell < 81; cell++) {
            for (int digit = 1; digit <= 9 && band.digit(cell) == 0; digit++) {
                Puzzle puzzle = Samples.classic(band.with(digit, cell));
                Meter meter = Samples.meter();

                assertThat(solver.count(puzzle, 2, meter)).isEqualTo(isSolvable(puzzle) ? 2 : 0);
                mostWork = Math.max(mostWork, meter.workDone());
            }
        }
        long oneStall = (long) StallGuard.PATIENCE * new BandTree(Samples.classic(band)).nodeCost();
        assertThat(mostWork).isBetween(oneStall, LITTLE_WORK);
    }

    private static boolean isSolvable(Puzzle puzzle) {
        return new Search(new ModelTree(puzzle, Samples.meter()), Samples.meter()).findNext();
    }

    private static List<Grid> solutions(SudokuTree tree) {
        return new Search(tree, Samples.meter()).collect(LIMIT, tree::solution).found();
    }
}
