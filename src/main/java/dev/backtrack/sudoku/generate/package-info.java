/**
 * Seeded generation. A seed's puzzle depends only on this package's own random numbers and fill order, and on yes-or-no
 * facts such as uniqueness, so it survives any tuning of the solver.
 */
@NullMarked
package dev.backtrack.sudoku.generate;

import org.jspecify.annotations.NullMarked;
