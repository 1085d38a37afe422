/** Rules between two cells. */
@NullMarked
package dev.backtrack.sudoku.constraints.pairs;

import org.jspecify.annotations.NullMarked;
