/** A small drawing model, and its SVG, PNG and PDF forms. Units are points, with y growing downwards. */
@NullMarked
package dev.backtrack.drawing;

import org.jspecify.annotations.NullMarked;
