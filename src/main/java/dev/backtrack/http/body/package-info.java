/** Receives request bodies within limits, whatever their type says, and hands them to routes as domain types. */
@NullMarked
package dev.backtrack.http.body;

import org.jspecify.annotations.NullMarked;
