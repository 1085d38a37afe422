package dev.backtrack.sudoku.logic.step;

import dev.backtrack.sudoku.grid.Cell;

/** A digit in a cell, as people name it: everything is counted from 1. */
public record Mark(int row, int column, int digit) {
    public Cell cell() {
        return new Cell(row, column);
    }
}
