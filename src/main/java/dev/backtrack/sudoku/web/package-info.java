/** The routes that generate puzzles. The other Sudoku routes, and what all of them share, are below. */
@NullMarked
package dev.backtrack.sudoku.web;

import org.jspecify.annotations.NullMarked;
