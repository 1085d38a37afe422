/** What springdoc cannot tell from the routes, and the mending of Swagger UI. */
@NullMarked
package dev.backtrack.http.openapi;

import org.jspecify.annotations.NullMarked;
