/** The one form that all disguises of a classic 9x9 grid share. */
@NullMarked
package dev.backtrack.sudoku.canonical;

import org.jspecify.annotations.NullMarked;
