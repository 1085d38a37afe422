/** Puzzles and rules in JSON, and forms, which say the same. */
@NullMarked
package dev.backtrack.sudoku.format.json;

import org.jspecify.annotations.NullMarked;
