/** What a route declares, and how Spring is made to hold requests to it: formats and parameters. */
@NullMarked
package dev.backtrack.http.route;

import org.jspecify.annotations.NullMarked;
