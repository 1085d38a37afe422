/** What a setter asks about a puzzle: which givens are spare, what would make it unique, or what is mistyped. */
@NullMarked
package dev.backtrack.sudoku.analysis;

import org.jspecify.annotations.NullMarked;
