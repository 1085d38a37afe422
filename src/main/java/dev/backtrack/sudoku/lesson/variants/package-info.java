/** The lessons of the techniques for cages and constraints. */
@NullMarked
package dev.backtrack.sudoku.lesson.variants;

import org.jspecify.annotations.NullMarked;
