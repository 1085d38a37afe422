package dev.backtrack.queens;

import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.search.Budget;
import dev.backtrack.search.Search;
import dev.backtrack.search.Status;
import dev.backtrack.search.SearchOutcome;
import java.time.Duration;

/**
 * Which solutions are meant.
 *
 * @param distinct only the first, in row order, of each class of rotations and reflections
 */
public record Query(int n, boolean distinct) {
    /** Row order stalls on boards not much larger. */
    public static final int MAX_ROW_ORDER = 20;
    /** A row is a long. */
    public static final int MAX_SEARCH = 64;

    /** Refuses what cannot be listed in good time. */
    void requireListable() {
        if (distinct && n > MAX_ROW_ORDER) {
            throw ErrorCode.UNSUPPORTED.because(
                    "distinct=true lists boards up to n=" + MAX_ROW_ORDER + "; leave it out");
        }
    }

    /** The status of the whole problem. From 4 up, the {@link Construction} and its mirror image prove it. */
    public Status status() {
        if (n >= 4) {
            return Status.MULTIPLE;
        }
        long found = Budget.of(Duration.ofMinutes(1)).run(meter -> new Search(new RowTree(n), meter).count(2));
        return Status.of(found, SearchOutcome.EXHAUSTED).orElseThrow();
    }

    /** The tree that lists them. Cursors are positions in it, so this choice must never change. */
    BoardTree tree() {
        if (distinct) {
            return new DistinctTree(n);
        }
        return n <= MAX_ROW_ORDER ? new RowTree(n) : new CompletionTree(new PartialBoard(n));
    }
}
