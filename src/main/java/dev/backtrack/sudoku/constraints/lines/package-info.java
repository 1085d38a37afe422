/** Rules along a line, whose cells come in order. */
@NullMarked
package dev.backtrack.sudoku.constraints.lines;

import org.jspecify.annotations.NullMarked;
