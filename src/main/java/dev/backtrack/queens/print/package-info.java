/** Queens boards as drawings. */
@NullMarked
package dev.backtrack.queens.print;

import org.jspecify.annotations.NullMarked;
