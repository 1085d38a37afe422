/** What the solving and the generating batch share: their optional columns, and writing CSV. */
@NullMarked
package dev.backtrack.sudoku.web.columns;

import org.jspecify.annotations.NullMarked;
