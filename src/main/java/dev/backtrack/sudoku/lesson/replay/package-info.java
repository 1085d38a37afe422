/** Plays steps through on the pencil marks, and hands each to the lesson of its technique. */
@NullMarked
package dev.backtrack.sudoku.lesson.replay;

import org.jspecify.annotations.NullMarked;
