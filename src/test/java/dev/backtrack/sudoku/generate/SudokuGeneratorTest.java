package dev.backtrack.sudoku.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.NaiveSudoku;
import dev.backtrack.Samples;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.logic.SudokuReasoner;
import dev.backtrack.sudoku.solve.SudokuSolver;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SudokuGeneratorTest {
    private static Generated generate(String seed, Recipe recipe) {
        return Samples.GENERATOR.generate(seed, recipe, Samples.meter());
    }

    @Property(tries = 30, seed = "1")
    void puzzlesAreUniqueSparseSymmetricAndOfTheirLevel(
            @ForAll long seed, @ForAll Level level, @ForAll Symmetry symmetry) {
        Generated made = generate("s" + seed, new Recipe(level, symmetry));
        Grid givens = made.puzzle().givens();
        assertThat(NaiveSudoku.solutions(made.puzzle(), 2)).containsExactly(made.solution());
        assertThat(givens.clues()).isBetween(level == Level.EASY ? 36 : 17, 40);
        assertThat(symmetry.orbits(9))
                .allMatch(orbit -> Arrays.stream(orbit)
                                .map(cell -> Integer.signum(givens.digit(cell)))
                                .distinct()
                                .count()
                        == 1);
        assertThat(new SudokuReasoner().rate(made.puzzle(), made.solution(), Samples.meter()))
                .isEqualTo(made.rating())
                .matches(level::admits);
    }

    @Property(tries = 20, seed = "2")
    void noClueCanBeSparedAtAnyLevel(@ForAll long seed) {
        Grid givens = generate("s" + seed, new Recipe(Level.ANY, Symmetry.NONE))
                .puzzle()
                .givens();
        assertThat(givens.cells().filter(cell -> givens.digit(cell) != 0))
                .allMatch(cell ->
                        new SudokuSolver().count(Puzzle.classic(givens.with(0, cell)), 2, Samples.meter()) == 2);
    }

    /** No relabelling or reordering changes how many rectangles of a grid hold only two digits. */
    @Test
    void gridsAreNotRelabellingsOfAFew() {
        assertThat(IntStream.range(0, 100)
                        .mapToLong(seed -> {
                            Grid grid = generate("s" + seed, new Recipe(Level.EASY, Symmetry.NONE))
                                    .solution();
                            return IntStream.range(0, 81 * 81)
                                    .filter(pair -> grid.digit(pair / 81) == grid.digit(pair % 81)
                                            && grid.digit(pair / 81 / 9 * 9 + pair % 9)
                                                    == grid.digit(pair % 81 / 9 * 9 + pair / 81 % 9))
                                    .count();
                        })
                        .distinct())
                .hasSizeGreaterThan(12);
    }
}
