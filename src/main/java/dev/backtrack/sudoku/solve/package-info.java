/** Search trees for Sudoku, and the solver that runs them on the core. */
@NullMarked
package dev.backtrack.sudoku.solve;

import org.jspecify.annotations.NullMarked;
