package dev.backtrack.sudoku.rules;

/** The digits that each cell may still hold, as a custom {@link Primitive.Narrowing} sees them. */
public interface Candidates {
    /** As a set of {@link Digits}. */
    int of(int cell);

    /** Leaves a cell only those of its candidates that are in {@code digits}; false if none is left. */
    boolean keep(int cell, int digits);
}
