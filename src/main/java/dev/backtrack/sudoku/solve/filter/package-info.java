/** Propagation for any model: filters that narrow candidates, and the redundant ones derived from them. */
@NullMarked
package dev.backtrack.sudoku.solve.filter;

import org.jspecify.annotations.NullMarked;
