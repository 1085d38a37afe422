/** Clues outside the grid, whose cells come as they are seen from the clue. */
@NullMarked
package dev.backtrack.sudoku.constraints.outside;

import org.jspecify.annotations.NullMarked;
