package dev.backtrack.sudoku.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How the clues of a generated puzzle are arranged. */
public enum Symmetry {
    NONE,
    ROTATE180,
    ROTATE90,
    /** Left to right. */
    MIRROR,
    /** Top to bottom. */
    FLIP,
    /** In the diagonal from the top left. */
    DIAGONAL;

    /** The groups of cells that are clues together or blank together. */
    List<int[]> orbits(int size) {
        List<int[]> orbits = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            int[] orbit = {cell, 0, 0, 0};
            int length = 1;
            int next = image(cell, size);
            for (; next > cell; next = image(next, size)) {
                orbit[length++] = next;
            }
            if (next == cell) {
                orbits.add(Arrays.copyOf(orbit, length));
            }
        }
        return orbits;
    }

    private int image(int cell, int size) {
        int row = cell / size;
        int column = cell % size;
        int last = size - 1;
        return switch (this) {
            case NONE -> cell;
            case ROTATE180 -> (last - row) * size + last - column;
            case ROTATE90 -> column * size + last - row;
            case MIRROR -> row * size + last - column;
            case FLIP -> (last - row) * size + column;
            case DIAGONAL -> column * size + row;
        };
    }
}
