/** Rules about the whole grid, which name no cells. */
@NullMarked
package dev.backtrack.sudoku.constraints.wholegrid;

import org.jspecify.annotations.NullMarked;
