/** Shares cores, heap, threads and disk among requests, and stops work at a deadline or a hang-up. */
@NullMarked
package dev.backtrack.http.admission;

import org.jspecify.annotations.NullMarked;
