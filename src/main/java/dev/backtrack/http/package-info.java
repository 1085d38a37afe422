/** What all routes share: problems, limits, admission, the request's budget, bodies and streaming. */
@NullMarked
package dev.backtrack.http;

import org.jspecify.annotations.NullMarked;
