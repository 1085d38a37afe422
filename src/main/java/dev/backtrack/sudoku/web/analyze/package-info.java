/** The route that analyses a puzzle for its setter. */
@NullMarked
package dev.backtrack.sudoku.web.analyze;

import org.jspecify.annotations.NullMarked;
