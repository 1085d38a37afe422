/** The formats and parameters that a route declares, and the checks that hold requests to them. */
@NullMarked
package dev.backtrack.http.route;

import org.jspecify.annotations.NullMarked;
