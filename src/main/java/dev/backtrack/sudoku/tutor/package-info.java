/** Help for a player: ratings, explanations, checks and hints, for a puzzle that is first proved proper. */
@NullMarked
package dev.backtrack.sudoku.tutor;

import org.jspecify.annotations.NullMarked;
