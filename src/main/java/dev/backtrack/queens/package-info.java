/** N-Queens: listing, counting and completing. A board is the column of each row's queen, counted from 0. */
@NullMarked
package dev.backtrack.queens;

import org.jspecify.annotations.NullMarked;
