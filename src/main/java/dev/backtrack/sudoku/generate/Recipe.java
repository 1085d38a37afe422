package dev.backtrack.sudoku.generate;

/** What kind of puzzle to make. */
public record Recipe(Level level, Symmetry symmetry) {}
