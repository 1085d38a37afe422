/** The code that needs Tomcat's own classes: it detects hang-ups, cuts connections, and rewrites Tomcat's errors. */
@NullMarked
package dev.backtrack.http.tomcat;

import org.jspecify.annotations.NullMarked;
