package dev.backtrack.sudoku.print;

import dev.backtrack.drawing.Drawing;
import dev.backtrack.drawing.Shape;
import dev.backtrack.drawing.Shape.Anchor;
import dev.backtrack.drawing.Shape.Point;
import dev.backtrack.sudoku.format.puzzle.Alphabet;
import dev.backtrack.sudoku.grid.Cage;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Conflict;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lays a grid out, once for both SVG and PDF. */
public final class GridDrawing {
    private static final double CELL = 40;
    private static final double THICK = 2.4;
    private static final double CAGE_INSET = 3.6;

    private static final int INK = 0x000000;
    private static final int PEN = 0x1D4FB8;
    private static final int RULE = 0x8C8C8C;
    private static final int CAGE = 0x555555;
    private static final int DIAGONAL = 0xE6E6E6;
    private static final int DIFFERENCE = 0xFFE9A3;
    private static final int CLASH = 0xFFC2BD;
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private final Puzzle puzzle;
    private final int size;
    private final int[] backgrounds;
    private final List<Shape> shapes = new ArrayList<>();

    private GridDrawing(Puzzle puzzle, List<Cell> marked, int markColour) {
        this.puzzle = puzzle;
        size = puzzle.size();
        backgrounds = puzzle.givens()
                .cells()
                .map(cell -> puzzle.rules().diagonal()
                                && (cell / size == cell % size || cell / size + cell % size == size - 1)
                        ? DIAGONAL
                        : Drawing.WHITE)
                .toArray();
        marked.forEach(cell -> backgrounds[cell.index(size)] = markColour);
    }

    /** The puzzle alone. */
    public static Drawing of(Puzzle puzzle) {
        return Drawing.gallery(List.of(grid(puzzle, puzzle.givens())), 1, "");
    }

    /** The solution; or two, with their differences marked; or the givens, with their clashes marked. */
    public static Drawing ofAnswer(Puzzle puzzle, List<Grid> solutions, Alphabet alphabet) {
        if (solutions.isEmpty()) {
            List<Cell> clashes = Conflict.in(puzzle).stream()
                    .flatMap(conflict -> conflict.cells().stream())
                    .toList();
            return Drawing.gallery(
                    List.of(new GridDrawing(puzzle, clashes, CLASH).draw(puzzle.givens(), alphabet)), 1, "No solution");
        }
        List<Cell> differences = solutions.size() > 1 ? solutions.get(0).differences(solutions.get(1)) : List.of();
        List<Drawing> grids = solutions.stream()
                .limit(2)
                .map(solution -> new GridDrawing(puzzle, differences, DIFFERENCE).draw(solution, alphabet))
                .toList();
        return Drawing.gallery(grids, 2, grids.size() > 1 ? "More than one solution" : "");
    }

    static Drawing grid(Puzzle puzzle, Grid shown) {
        return new GridDrawing(puzzle, List.of(), Drawing.WHITE).draw(shown, Alphabet.NUMBERS);
    }

    private Drawing draw(Grid shown, Alphabet alphabet) {
        shown.cells()
                .filter(cell -> backgrounds[cell] != Drawing.WHITE)
                .forEach(cell -> shapes.add(Shape.rectangle(left(cell), top(cell), CELL, CELL, backgrounds[cell])));
        for (int line = 1; line < size; line++) {
            shapes.add(new Shape.Line(new Point(line * CELL, 0), new Point(line * CELL, size * CELL), 0.6, 0, RULE));
            shapes.add(new Shape.Line(new Point(0, line * CELL), new Point(size * CELL, line * CELL), 0.6, 0, RULE));
        }
        puzzle.rules().houses().stream()
                .filter(house -> !house.isLine())
                .forEach(block -> outline(block.cells(), 0, THICK, 0));
        puzzle.rules().cages().forEach(this::drawCage);
        shown.cells()
                .filter(cell -> shown.digit(cell) != 0)
                .forEach(cell -> drawDigit(cell, alphabet.symbolOf(shown.digit(cell))));
        return new Drawing(size * CELL, size * CELL, shapes);
    }

    private void drawDigit(int cell, String symbol) {
        boolean given = puzzle.givens().digit(cell) != 0;
        boolean caged = !puzzle.rules().cages().isEmpty();
        double height = size > 9 || caged ? 21 : 25;
        Point at = new Point(left(cell) + CELL / 2, top(cell) + CELL / 2 + 0.35 * height + (caged ? 2 : 0));
        shapes.add(new Shape.Text(symbol, at, Anchor.MIDDLE, height, CELL, given, given ? INK : PEN));
    }

    private void drawCage(Cage cage) {
        int[] cells = cage.indexes(size);
        outline(cells, CAGE_INSET, 0.8, 2);
        String sum = String.valueOf(cage.sum());
        shapes.add(Shape.rectangle(
                left(cells[0]) + 2, top(cells[0]) + 2, 2.5 + 5.6 * sum.length(), 10.5, backgrounds[cells[0]]));
        shapes.add(new Shape.Text(
                sum, new Point(left(cells[0]) + 3, top(cells[0]) + 10.8), Anchor.START, 10, CELL, false, INK));
    }

    /** A line along each side of a cell that faces out of the group, {@code inset} from it. */
    private void outline(int[] group, double inset, double width, double dash) {
        for (int cell : group) {
            for (int[] side : SIDES) {
                if (!holds(group, cell, side[0], side[1])) {
                    shapes.add(new Shape.Line(
                            end(group, cell, side, -1, inset),
                            end(group, cell, side, 1, inset),
                            width,
                            dash,
                            dash > 0 ? CAGE : INK));
                }
            }
        }
    }

    /** An outline stops short at an outer corner, runs on to the next cell, or reaches into it at an inner corner. */
    private Point end(int[] group, int cell, int[] side, int direction, double inset) {
        int down = side[0] == 0 ? direction : 0;
        int right = side[1] == 0 ? direction : 0;
        double along = CELL / 2
                + (!holds(group, cell, down, right)
                        ? -inset
                        : holds(group, cell, down + side[0], right + side[1]) ? inset : 0);
        double out = CELL / 2 - inset;
        return new Point(
                left(cell) + CELL / 2 + right * along + side[1] * out,
                top(cell) + CELL / 2 + down * along + side[0] * out);
    }

    private boolean holds(int[] group, int cell, int down, int right) {
        int column = cell % size + right;
        return column >= 0 && column < size && Arrays.binarySearch(group, cell + down * size + right) >= 0;
    }

    private double left(int cell) {
        return (Cell.at(cell, size).column() - 1) * CELL;
    }

    private double top(int cell) {
        return (Cell.at(cell, size).row() - 1) * CELL;
    }
}
