package dev.backtrack.sudoku.generate;

/** The rules that a generated puzzle has. */
public enum Variant {
    CLASSIC,
    DIAGONAL,
    JIGSAW,
    KILLER
}
