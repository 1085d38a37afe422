package dev.backtrack.sudoku.print;

import dev.backtrack.drawing.Lettering;
import dev.backtrack.drawing.Shape;
import dev.backtrack.drawing.Shape.Point;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.print.marks.CellGeometry;

/** The place of each pencil mark inside a cell: in rows as on a telephone, in an area that is so far from its corner. */
record PencilGrid(int columns, int rows, double left, double top, double width, double height) {
    /** In a {@code crowded} cell the marks leave room for an outline and a cage's sum. */
    static PencilGrid of(int size, boolean crowded) {
        int columns = (int) Math.ceil(Math.sqrt(size));
        int rows = (size + columns - 1) / columns;
        return crowded ? new PencilGrid(columns, rows, 6, 13, 28, 22) : new PencilGrid(columns, rows, 4.5, 4.5, 31, 31);
    }

    Point centre(Cell cell, int digit) {
        int row = (digit - 1) / columns;
        int column = (digit - 1) % columns;
        return CellGeometry.corner(cell)
                .plus(left + (column + 0.5) * width / columns, top + (row + 0.5) * height / rows);
    }

    Shape text(Cell cell, int digit, String symbol, int colour) {
        return Lettering.centred(
                symbol, centre(cell, digit), Math.min(11, height / rows), 0.85 * width / columns, colour);
    }
}
