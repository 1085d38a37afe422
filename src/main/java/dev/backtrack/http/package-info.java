/** The web layer's wiring: how Spring MVC is set up, and what every request passes through. */
@NullMarked
package dev.backtrack.http;

import org.jspecify.annotations.NullMarked;
