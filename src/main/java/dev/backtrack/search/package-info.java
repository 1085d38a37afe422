/** The backtracking core, which knows no puzzle: the loop, its budget, positions, shards and the verdict. */
@NullMarked
package dev.backtrack.search;

import org.jspecify.annotations.NullMarked;
