/** Backtrack: a stateless REST service that solves and generates Sudoku and N-Queens. */
@NullMarked
package dev.backtrack;

import org.jspecify.annotations.NullMarked;
