/** How what a route returns is sent: converters, cache headers and streams. */
@NullMarked
package dev.backtrack.http.reply;

import org.jspecify.annotations.NullMarked;
