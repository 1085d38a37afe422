package dev.backtrack.search;

import java.util.Optional;

/** What has been proved about a puzzle. */
public enum Status {
    OK,
    MULTIPLE,
    NONE;

    /** The verdict on a search that has found this many solutions; empty if it ended too early to prove anything. */
    public static Optional<Status> of(long found, SearchOutcome end) {
        if (found > 1) {
            return Optional.of(MULTIPLE);
        }
        return end == SearchOutcome.EXHAUSTED ? Optional.of(found == 1 ? OK : NONE) : Optional.empty();
    }
}
