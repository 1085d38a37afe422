package dev.backtrack.sudoku.generate;

import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.grid.Rules;
import dev.backtrack.sudoku.solve.SudokuSolver;

/** Fills a grid at random and digs clues out of it while its solution stays the only one. */
public final class SudokuGenerator {
    private final SudokuSolver solver;

    public SudokuGenerator(SudokuSolver solver) {
        this.solver = solver;
    }

    public Generated generate(String seed, Symmetry symmetry, Meter meter) {
        Dice dice = new Dice(seed);
        while (true) {
            Grid solution = FillTree.tryToFill(Rules.classic(9), dice, meter).orElse(null);
            if (solution == null) {
                continue;
            }
            Grid givens = solution;
            for (int[] orbit : dice.shuffled(symmetry.orbits(9))) {
                Grid fewer = givens.with(0, orbit);
                givens = solver.count(Puzzle.classic(fewer), 2, meter) == 1 ? fewer : givens;
            }
            if (2 * givens.clues() < givens.cellCount()) {
                return new Generated(seed, Puzzle.classic(givens), solution);
            }
        }
    }
}
