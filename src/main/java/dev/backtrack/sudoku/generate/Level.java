package dev.backtrack.sudoku.generate;

import dev.backtrack.sudoku.logic.step.Difficulty;
import dev.backtrack.sudoku.logic.step.Rating;

/** The difficulty that is asked for. */
public enum Level {
    EASY,
    MEDIUM,
    HARD,
    EXPERT,
    EXTREME,
    ANY;

    /** The highest rating that will do, in tenths. */
    int ceiling() {
        return this == ANY ? Integer.MAX_VALUE : Difficulty.valueOf(name()).ceiling();
    }

    boolean admits(Rating rating) {
        return this == ANY || rating.difficulty().name().equals(name());
    }
}
