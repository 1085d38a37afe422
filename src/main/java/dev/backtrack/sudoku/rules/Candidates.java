package dev.backtrack.sudoku.rules;

/** The digits that each cell may still hold, as a custom {@link Primitive.Narrowing} sees them. */
public interface Candidates {
    /** As a set of {@link Digits}. */
    int of(int cell);

    /** Leaves a cell only those of its candidates that are in {@code digits}; false if none is left. */
    boolean keep(int cell, int digits);

    default boolean keep(int[] cells, int digits) {
        for (int cell : cells) {
            if (!keep(cell, digits)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Tells that one of the cells holds {@code digit}, a set of one, so that it may leave every cell that sees all of its
     * places there. False on a contradiction.
     */
    default boolean confine(int digit, int[] cells) {
        return true;
    }
}
