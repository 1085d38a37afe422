/** A puzzle over HTTP: how a route takes one from the body, and how a reply writes its grid and rules. */
@NullMarked
package dev.backtrack.sudoku.web.puzzle;

import org.jspecify.annotations.NullMarked;
