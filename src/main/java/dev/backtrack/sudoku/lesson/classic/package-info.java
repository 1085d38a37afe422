/** The wording and the marks of each classic technique. */
@NullMarked
package dev.backtrack.sudoku.lesson.classic;

import org.jspecify.annotations.NullMarked;
