/** The techniques that follow an assumption from candidate to candidate through the houses. */
@NullMarked
package dev.backtrack.sudoku.logic.chains;

import org.jspecify.annotations.NullMarked;
