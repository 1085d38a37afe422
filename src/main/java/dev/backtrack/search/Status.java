package dev.backtrack.search;

import java.util.Optional;

/** What has been proved about a puzzle. */
public enum Status {
    OK,
    MULTIPLE,
    NONE;

    /** The verdict on a search that found so many solutions and then ended so; empty when that proves nothing. */
    public static Optional<Status> of(long found, Step end) {
        if (found > 1) {
            return Optional.of(MULTIPLE);
        }
        return end == Step.EXHAUSTED ? Optional.of(found == 1 ? OK : NONE) : Optional.empty();
    }
}
