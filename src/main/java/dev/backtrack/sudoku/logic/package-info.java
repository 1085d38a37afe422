/** Solving as a person does, on the scale of Sudoku Explainer 1.2.1. Ratings are integer tenths. Finders work over houses, see only the notes, and return steps as data; the sentences are made by {@code Explanations}. */
@NullMarked
package dev.backtrack.sudoku.logic;

import org.jspecify.annotations.NullMarked;
