/** Rules about some cells, in no order. */
@NullMarked
package dev.backtrack.sudoku.constraints.sets;

import org.jspecify.annotations.NullMarked;
