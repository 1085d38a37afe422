/** The routes that print books. */
@NullMarked
package dev.backtrack.sudoku.web.book;

import org.jspecify.annotations.NullMarked;
