package dev.backtrack.sudoku.generate;

import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;

/** A puzzle with exactly one solution, and the seed that gives it again. */
public record Generated(String seed, Puzzle puzzle, Grid solution) {}
