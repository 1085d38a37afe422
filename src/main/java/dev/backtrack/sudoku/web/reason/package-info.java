/** The routes that rate, explain, check and hint. */
@NullMarked
package dev.backtrack.sudoku.web.reason;

import org.jspecify.annotations.NullMarked;
