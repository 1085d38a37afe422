package dev.backtrack.sudoku.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.NaiveSudoku;
import dev.backtrack.Samples;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.solve.SudokuSolver;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SudokuGeneratorTest {
    private final SudokuGenerator generator = new SudokuGenerator(new SudokuSolver());

    @Property(tries = 30, seed = "1")
    void puzzlesAreUniqueSparseAndSymmetric(@ForAll long seed, @ForAll Symmetry symmetry) {
        Generated made = generator.generate("s" + seed, symmetry, Samples.meter());
        Grid givens = made.puzzle().givens();
        assertThat(NaiveSudoku.solutions(made.puzzle(), 2)).containsExactly(made.solution());
        assertThat(givens.clues()).isLessThan(41);
        assertThat(symmetry.orbits(9))
                .allMatch(orbit -> Arrays.stream(orbit)
                                .map(cell -> Integer.signum(givens.digit(cell)))
                                .distinct()
                                .count()
                        == 1);
    }
}
