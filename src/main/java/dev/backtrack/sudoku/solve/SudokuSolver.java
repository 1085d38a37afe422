package dev.backtrack.sudoku.solve;

import dev.backtrack.search.Findings;
import dev.backtrack.search.Meter;
import dev.backtrack.search.Search;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.text.InvalidPuzzleException;

/** Solves and counts. Every method throws {@link OutOfTimeException} rather than return what it has not proved. */
public final class SudokuSolver {
    /** Finds up to {@code limit} solutions. */
    public Findings<Grid> solve(Puzzle puzzle, int limit, Meter meter) {
        SudokuTree tree = treeFor(puzzle);
        return new Search(tree, meter).collect(limit, tree::solution);
    }

    /** The number of solutions, or {@code limit} if there are that many. */
    public long count(Puzzle puzzle, long limit, Meter meter) {
        return new Search(treeFor(puzzle), meter).count(limit);
    }

    private static SudokuTree treeFor(Puzzle puzzle) {
        if (puzzle.size() != 9 || !puzzle.rules().isClassic()) {
            throw new InvalidPuzzleException("only classic 9x9 puzzles can be solved");
        }
        return new BandTree(puzzle);
    }
}
