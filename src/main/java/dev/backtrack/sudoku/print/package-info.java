/** Sudoku as drawings: a grid, the answer of a solve, and a book. */
@NullMarked
package dev.backtrack.sudoku.print;

import org.jspecify.annotations.NullMarked;
