/** What a Sudoku is made of: grids, cells, houses and sets of digits. */
@NullMarked
package dev.backtrack.sudoku.grid;

import org.jspecify.annotations.NullMarked;
