/** Ratings, explanations, checks and hints, for a puzzle that is first proved to have exactly one solution. */
@NullMarked
package dev.backtrack.sudoku.tutor;

import org.jspecify.annotations.NullMarked;
