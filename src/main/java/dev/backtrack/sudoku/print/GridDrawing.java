package dev.backtrack.sudoku.print;

import dev.backtrack.drawing.Drawing;
import dev.backtrack.drawing.Shape;
import dev.backtrack.drawing.Shape.Anchor;
import dev.backtrack.drawing.Shape.Point;
import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.sudoku.format.puzzle.Alphabet;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.rules.BrokenRule;
import dev.backtrack.sudoku.rules.Conflict;
import dev.backtrack.sudoku.rules.Puzzle;
import dev.backtrack.sudoku.rules.Sketch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Lays a grid out, once for both SVG and PDF. */
public final class GridDrawing {
    private static final double CELL = 40;
    private static final double THICK = 2.4;
    private static final double CAGE_INSET = 3.6;

    /** An outline that shares a cell with earlier ones lies further inside by this much for each, up to a few. */
    private static final double LAYER_INSET = 2.4;

    private static final int MAX_LAYERS = 3;

    /** Every cell of the largest grid twice. More cannot be told apart, and would make a picture of many megabytes. */
    private static final int MAX_OUTLINED_CELLS = 2 * Grid.MAX_SIZE * Grid.MAX_SIZE;

    private static final int INK = 0x000000;
    private static final int PEN = 0x1D4FB8;
    private static final int RULE = 0x8C8C8C;
    private static final int CAGE = 0x555555;
    private static final int SHADE = 0xE6E6E6;
    private static final int DIFFERENCE = 0xFFE9A3;
    private static final int CLASH = 0xFFC2BD;
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private final Puzzle puzzle;
    private final int size;
    private final int[] backgrounds;
    private final List<Shape> shapes = new ArrayList<>();

    private final List<Outline> outlines = new ArrayList<>();

    private record Outline(List<Cell> cells, String label) {}

    private GridDrawing(Puzzle puzzle, List<Cell> marked, int markColour) {
        this.puzzle = puzzle;
        size = puzzle.size();
        backgrounds = puzzle.givens().cells().map(cell -> Drawing.WHITE).toArray();
        Sketch sketch = new Sketch() {
            @Override
            public int size() {
                return size;
            }

            @Override
            public void shade(List<Cell> cells) {
                cells.forEach(cell -> backgrounds[cell.index(size)] = SHADE);
            }

            @Override
            public void outline(List<Cell> cells, String label) {
                outlines.add(new Outline(cells, label));
            }
        };
        puzzle.rules().constraints().forEach(constraint -> constraint.draw(sketch));
        if (outlines.stream().mapToInt(outline -> outline.cells().size()).sum() > MAX_OUTLINED_CELLS) {
            throw ErrorCode.UNSUPPORTED.because(
                    "a picture shows cages of up to " + MAX_OUTLINED_CELLS + " cells in all; send format=json");
        }
        marked.forEach(cell -> backgrounds[cell.index(size)] = markColour);
    }

    /** The puzzle alone. */
    public static Drawing of(Puzzle puzzle) {
        return Drawing.gallery(List.of(grid(puzzle, puzzle.givens())), 1, "");
    }

    /** The solution; or two, with their differences marked; or the givens, with their clashes and broken rules marked. */
    public static Drawing ofAnswer(Puzzle puzzle, List<Grid> solutions, Alphabet alphabet) {
        if (solutions.isEmpty()) {
            List<Cell> clashes = Stream.concat(
                            Conflict.in(puzzle).stream().map(Conflict::cells),
                            BrokenRule.in(puzzle).stream().map(BrokenRule::cells))
                    .flatMap(List::stream)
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
        puzzle.rules().model().houses().stream()
                .filter(house -> !house.isLine())
                .forEach(block -> outline(block.cells(), 0, THICK, 0));
        drawOutlines();
        shown.cells()
                .filter(cell -> shown.digit(cell) != 0)
                .forEach(cell -> drawDigit(cell, alphabet.symbolOf(shown.digit(cell))));
        return new Drawing(size * CELL, size * CELL, shapes);
    }

    private void drawDigit(int cell, String symbol) {
        boolean given = puzzle.givens().digit(cell) != 0;
        boolean caged = !outlines.isEmpty();
        double height = size > 9 || caged ? 21 : 25;
        Point at = new Point(left(cell) + CELL / 2, top(cell) + CELL / 2 + 0.35 * height + (caged ? 2 : 0));
        shapes.add(new Shape.Text(symbol, at, Anchor.MIDDLE, height, CELL, given, given ? INK : PEN));
    }

    /** The labels come last, so that no outline crosses one. Those that share a corner stand side by side. */
    private void drawOutlines() {
        int[] layersOfCell = new int[size * size];
        double[] labelWidthOfCell = new double[size * size];
        List<Shape> labels = new ArrayList<>();
        for (Outline outline : outlines) {
            int[] cells =
                    Arrays.stream(Cell.indexes(outline.cells(), size)).sorted().toArray();
            int layer = Integer.numberOfTrailingZeros(
                    ~Arrays.stream(cells).map(cell -> layersOfCell[cell]).reduce(0, (a, b) -> a | b));
            Arrays.stream(cells).forEach(cell -> layersOfCell[cell] |= 1 << Math.min(layer, MAX_LAYERS));
            outline(cells, CAGE_INSET + LAYER_INSET * Math.min(layer, MAX_LAYERS), 0.8, 2);
            if (!outline.label().isEmpty()) {
                double left = left(cells[0]) + 2 + labelWidthOfCell[cells[0]];
                double width = 2.5 + 5.6 * outline.label().length();
                labelWidthOfCell[cells[0]] += width + 2;
                labels.add(Shape.rectangle(left, top(cells[0]) + 2, width, 10.5, backgrounds[cells[0]]));
                labels.add(new Shape.Text(
                        outline.label(),
                        new Point(left + 1, top(cells[0]) + 10.8),
                        Anchor.START,
                        10,
                        CELL,
                        false,
                        INK));
            }
        }
        shapes.addAll(labels);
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
