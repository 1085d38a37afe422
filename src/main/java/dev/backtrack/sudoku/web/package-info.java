/** The Sudoku routes, with their request and reply records. */
@NullMarked
package dev.backtrack.sudoku.web;

import org.jspecify.annotations.NullMarked;
