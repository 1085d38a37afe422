/** Counting the solutions, whole or in shards, without ever building a full board. */
@NullMarked
package dev.backtrack.queens.count;

import org.jspecify.annotations.NullMarked;
