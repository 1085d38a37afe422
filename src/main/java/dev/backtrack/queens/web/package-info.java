/** The N-Queens routes, with their request and reply records. */
@NullMarked
package dev.backtrack.queens.web;

import org.jspecify.annotations.NullMarked;
