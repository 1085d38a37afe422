/** Turns whatever ended a request into problem JSON, or into a cut connection once the reply has begun. */
@NullMarked
package dev.backtrack.http.errors;

import org.jspecify.annotations.NullMarked;
