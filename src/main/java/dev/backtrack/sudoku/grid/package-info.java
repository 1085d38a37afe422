/** What a Sudoku is: grids, houses, cages and conflicts. */
@NullMarked
package dev.backtrack.sudoku.grid;

import org.jspecify.annotations.NullMarked;
