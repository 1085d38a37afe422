package dev.backtrack.sudoku.print.book;

/** What stands beside each grid. */
public enum Captions {
    /** "No." and the number, the level, the rating and any seed. */
    FULL,
    /** The bare number and the level. */
    LEVEL,
    NUMBER
}
