package dev.backtrack.queens;

import dev.backtrack.search.Findings;
import dev.backtrack.search.Meter;
import dev.backtrack.search.Search;

/** Completes boards. */
public final class QueensSolver {
    /**
     * Finds up to {@code limit} solutions.
     *
     * @throws OutOfTimeException if the budget ends first
     */
    public Findings<Board> solve(Position position, int limit, Meter meter) {
        CompletionTree tree = new CompletionTree(position);
        return new Search(tree, meter).collect(limit, depth -> Board.copyOf(tree.board()));
    }
}
