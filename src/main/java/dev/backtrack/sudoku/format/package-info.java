/** Reading puzzles as people save and paste them, and writing them as text. Bytes are decoded, split into records, cut into rows and cells, and only then read as digits. */
@NullMarked
package dev.backtrack.sudoku.format;

import org.jspecify.annotations.NullMarked;
