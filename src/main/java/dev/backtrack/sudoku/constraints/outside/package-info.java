/** Clues outside the grid. Their cells are listed in order, starting next to the clue. */
@NullMarked
package dev.backtrack.sudoku.constraints.outside;

import org.jspecify.annotations.NullMarked;
