/** All that needs Tomcat's own classes: seeing a hang-up, cutting a connection, and wording its refusals. */
@NullMarked
package dev.backtrack.http.tomcat;

import org.jspecify.annotations.NullMarked;
