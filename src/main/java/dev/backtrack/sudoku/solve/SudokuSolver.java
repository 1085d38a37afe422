package dev.backtrack.sudoku.solve;

import dev.backtrack.search.Meter;
import dev.backtrack.search.Search;
import dev.backtrack.search.Status;
import dev.backtrack.search.Step;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.InvalidPuzzleException;
import dev.backtrack.sudoku.grid.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** Solves and counts. Every method throws {@link OutOfTimeException} rather than return what it has not proved. */
public final class SudokuSolver {
    /** Finds up to {@code limit} solutions, and looks one further to learn whether they are all. */
    public Solutions solve(Puzzle puzzle, int limit, Meter meter) {
        SudokuTree tree = treeFor(puzzle);
        Search search = new Search(tree, meter);
        List<Grid> grids = new ArrayList<>(2);
        while (grids.size() <= limit && search.findNext()) {
            grids.add(tree.solution(search.depth()));
        }
        boolean complete = grids.size() <= limit;
        return new Solutions(
                Status.of(grids.size(), complete ? Step.EXHAUSTED : Step.FOUND).orElseThrow(),
                complete ? grids : grids.subList(0, limit),
                complete,
                grids.size() < 2 ? List.of() : grids.get(0).differences(grids.get(1)));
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
