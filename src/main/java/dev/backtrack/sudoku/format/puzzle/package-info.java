/** The last stage: a square of cell texts, read with an alphabet and rules, becomes a puzzle. */
@NullMarked
package dev.backtrack.sudoku.format.puzzle;

import org.jspecify.annotations.NullMarked;
