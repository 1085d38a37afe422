package dev.backtrack.search;

import java.util.function.LongUnaryOperator;

/**
 * A count that may have stopped at a limit, and what it proves.
 *
 * @param complete false when the count stopped at the limit
 */
public record Tally(Status status, long count, boolean complete) {
    /** {@code countUpTo} gives the number of solutions, or its argument if there are that many. */
    public static Tally upTo(long limit, LongUnaryOperator countUpTo) {
        // Even with a limit of 1, the status needs a look for a second solution.
        long sought = Math.max(2, limit);
        long found = countUpTo.applyAsLong(sought);
        Status status = Status.of(found, found < sought ? SearchOutcome.EXHAUSTED : SearchOutcome.FOUND)
                .orElseThrow();
        return new Tally(status, Math.min(found, limit), found < limit);
    }
}
