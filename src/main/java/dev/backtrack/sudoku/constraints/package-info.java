/** The kinds of constraint, one small file each, and their registry. */
@NullMarked
package dev.backtrack.sudoku.constraints;

import org.jspecify.annotations.NullMarked;
