/** Listing the solutions in a fixed order, in pages or as a stream. */
@NullMarked
package dev.backtrack.queens.list;

import org.jspecify.annotations.NullMarked;
