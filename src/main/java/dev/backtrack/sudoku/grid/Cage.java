package dev.backtrack.sudoku.grid;

import java.util.List;

/** Cells whose digits all differ and add up to {@code sum}. */
public record Cage(int sum, List<Cell> cells) {
    public Cage {
        cells = List.copyOf(cells);
    }

    public int[] indexes(int size) {
        return cells.stream().mapToInt(cell -> cell.index(size)).sorted().toArray();
    }
}
