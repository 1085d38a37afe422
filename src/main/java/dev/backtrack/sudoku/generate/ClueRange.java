package dev.backtrack.sudoku.generate;

import static java.util.Objects.requireNonNullElse;

import dev.backtrack.refusal.ErrorCode;
import org.jspecify.annotations.Nullable;

/** How many clues a classic 9x9 puzzle may have, both ends included. */
public record ClueRange(int min, int max) {
    /** Puzzles with fewer clues exist, but are too rare to find in good time. */
    public static final int FEWEST = 22;

    /** More than half of a puzzle's cells are blank. */
    public static final int MOST = 40;

    public ClueRange {
        if (Math.min(min, max) < FEWEST || Math.max(min, max) > MOST) {
            throw ErrorCode.UNSUPPORTED.because("minClues and maxClues must be within " + FEWEST + " to " + MOST);
        }
        if (min > max) {
            throw ErrorCode.INVALID_PARAMETER.because("minClues is " + min + ", which is more than maxClues, " + max);
        }
    }

    /** An end that is null is left open. With both null, there is no range. */
    public static @Nullable ClueRange between(@Nullable Integer min, @Nullable Integer max) {
        return min == null && max == null
                ? null
                : new ClueRange(requireNonNullElse(min, FEWEST), requireNonNullElse(max, MOST));
    }
}
