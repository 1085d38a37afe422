/** Adds to the OpenAPI document what springdoc cannot derive from the routes, and adds our plugin to Swagger UI. */
@NullMarked
package dev.backtrack.http.openapi;

import org.jspecify.annotations.NullMarked;
