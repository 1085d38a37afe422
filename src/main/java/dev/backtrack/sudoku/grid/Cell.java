package dev.backtrack.sudoku.grid;

import java.util.List;
import java.util.stream.IntStream;

/** A place in a grid as people name it, counted from 1. Code numbers cells from 0, row by row. */
public record Cell(int row, int column) {
    public static Cell at(int index, int size) {
        return new Cell(index / size + 1, index % size + 1);
    }

    public static List<Cell> all(IntStream indexes, int size) {
        return indexes.mapToObj(index -> at(index, size)).toList();
    }

    public int index(int size) {
        return (row - 1) * size + column - 1;
    }

    @Override
    public String toString() {
        return "r" + row + "c" + column;
    }
}
