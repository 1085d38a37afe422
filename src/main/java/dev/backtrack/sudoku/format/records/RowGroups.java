package dev.backtrack.sudoku.format.records;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.format.cells.DrawnLines;
import dev.backtrack.sudoku.format.cells.GridFromRows;
import dev.backtrack.sudoku.format.cells.OneLineGrid;
import dev.backtrack.sudoku.format.cells.TextRow;
import dev.backtrack.sudoku.format.puzzle.CellTokens;
import dev.backtrack.sudoku.format.puzzle.Submission;
import dev.backtrack.sudoku.format.puzzle.Symbols;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.text.CellSplitter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Decides which rows belong to which grid. Empty lines may stand between grids, bands or all rows, or nowhere; a grid
 * with a row too few or too many fails by itself and does not shift those after it.
 */
final class RowGroups {
    /** How many rows are held before grids are taken from the front. */
    private static final int MAX_HELD_ROWS = 2000;

    private static final int MAX_GRID_LINES = 2 * Grid.MAX_SIZE + 4;

    /** Headings and titles may add up to this many lines to a grid's rows. */
    private static final int MAX_EXTRA_ROWS = 6;

    /** A lone line of fewer cells is more likely a year or a number than a damaged row. */
    private static final int SHORTEST_LONE_ROW = 7;

    private static final int WORK_PER_ROW = 60;

    private final ReadContext context;
    private final Consumer<PuzzleRecord> out;

    /** Runs of rows with no empty line between them. */
    private final Deque<List<TextRow>> paragraphs = new ArrayDeque<>();

    private boolean afterGap;
    private int heldRows;

    RowGroups(ReadContext context, Consumer<PuzzleRecord> out) {
        this.context = context;
        this.out = out;
    }

    void gap() {
        afterGap = true;
    }

    /** Several rows on one line are a paragraph of their own. */
    void addLine(List<TextRow> rows) {
        if (afterGap || paragraphs.isEmpty() || rows.size() > 1) {
            paragraphs.add(new ArrayList<>());
        }
        paragraphs.getLast().addAll(rows);
        afterGap = rows.size() > 1;
        heldRows += rows.size();
        while (heldRows > MAX_HELD_ROWS) {
            if (paragraphs.size() > 1) {
                takeFirstGrid();
            } else {
                takeFromEndlessParagraph();
            }
        }
    }

    void flush() {
        while (!paragraphs.isEmpty()) {
            takeFirstGrid();
        }
    }

    /**
     * Joins paragraphs from the front until they make a grid. If they never do, the first paragraph is handled as
     * irregular, together with as many of the next as fit into one grid.
     */
    private void takeFirstGrid() {
        if (addPlainGrid(paragraphs.getFirst())) {
            removeFirstParagraph();
            return;
        }
        List<TextRow> joined = new ArrayList<>();
        int count = 0;
        for (List<TextRow> paragraph : paragraphs) {
            joined.addAll(paragraph);
            count++;
            context.meter().charge((long) WORK_PER_ROW * joined.size());
            if (joined.size() > MAX_GRID_LINES
                    || DrawnLines.countCertainRows(joined) > DrawnLines.usualWidth(joined) + MAX_EXTRA_ROWS
                    || isPuzzlePerRow(joined)) {
                break;
            }
            if (addGrid(joined, false)) {
                IntStream.range(0, count).forEach(taken -> removeFirstParagraph());
                return;
            }
        }
        List<TextRow> rows = removeFirstParagraph();
        int size = Math.min(DrawnLines.usualWidth(rows), MAX_GRID_LINES);
        while (!paragraphs.isEmpty() && rows.size() + paragraphs.getFirst().size() <= size && !isPuzzlePerRow(rows)) {
            rows.addAll(removeFirstParagraph());
        }
        addIrregularRows(rows);
    }

    private void takeFromEndlessParagraph() {
        List<TextRow> rows = paragraphs.getFirst();
        int size = Math.max(1, DrawnLines.usualWidth(rows));
        int period = hasDrawnLineAfterEachGrid(rows, size) ? size + 1 : size;
        List<TextRow> front = rows.subList(0, Math.max(1, MAX_HELD_ROWS / 2 / period * period));
        addIrregularRows(List.copyOf(front));
        heldRows -= front.size();
        front.clear();
    }

    private List<TextRow> removeFirstParagraph() {
        heldRows -= paragraphs.getFirst().size();
        return paragraphs.removeFirst();
    }

    /**
     * Handles rows that are not one good grid. They may be small puzzles on a line each, several grids with no empty
     * line between them, or a damaged grid.
     */
    private void addIrregularRows(List<TextRow> rows) {
        if (isPuzzlePerRow(rows)) {
            rows.forEach(row -> out.accept(PuzzleRecord.of(row.line(), row.width(), meter -> readRowAsPuzzle(row))));
            return;
        }
        List<TextRow> certain =
                rows.stream().filter(row -> !row.mayBeDrawnLine()).toList();
        int size = DrawnLines.usualWidth(rows);
        boolean separatedByLines = hasDrawnLineAfterEachGrid(rows, size);
        List<TextRow> grids = separatedByLines || (CellTokens.isSize(size) && rows.size() % size == 0) ? rows : certain;
        if (CellTokens.isSize(size) && certain.size() > size && (separatedByLines || grids.size() % size == 0)) {
            for (int start = 0; start < grids.size(); start += separatedByLines ? size + 1 : size) {
                addGrid(grids.subList(start, Math.min(grids.size(), start + size)), true);
            }
        } else if (!certain.isEmpty()) {
            addGrid(rows, true);
        }
    }

    /**
     * Adds a record and returns true if the rows are a grid, even an ambiguous one. Otherwise it returns false, and
     * adds a failed record only if {@code reportFailure} is set.
     */
    private boolean addGrid(List<TextRow> rows, boolean reportFailure) {
        if (addPlainGrid(rows)) {
            return true;
        }
        GridFromRows grid = new GridFromRows(rows, context.options(), context.meter());
        try {
            Optional<GridFromRows.Found> found = grid.read();
            found.ifPresent(read -> out.accept(PuzzleRecord.of(
                    read.rows().get(0).line(),
                    read.submission().puzzle().givens().cellCount(),
                    meter -> read.submission())));
            if (found.isEmpty() && reportFailure) {
                out.accept(PuzzleRecord.failed(
                        grid.firstLine(), grid.reasonForNoGrid(), grid.isShorterThan(SHORTEST_LONE_ROW)));
            }
            return found.isPresent();
        } catch (InvalidPuzzleException twoReadings) {
            out.accept(PuzzleRecord.failed(grid.firstLine(), twoReadings.reason()));
            return true;
        }
    }

    /** This is the quick path for nine plain rows with one kind of blank, which a worker thread can read later. */
    private boolean addPlainGrid(List<TextRow> rows) {
        StringBuilder cells = new StringBuilder(CellTokens.CLASSIC_CELLS);
        for (TextRow row : rows) {
            if (rows.size() != CellTokens.CLASSIC_SIZE
                    || row.nineCells() == null
                    || row.blankKinds() != rows.get(0).blankKinds()) {
                return false;
            }
            cells.append(row.nineCells());
        }
        long line = rows.get(0).line();
        out.accept(PuzzleRecord.of(
                line, cells.length(), meter -> OneLineGrid.readWord(cells.toString(), line, context.options())));
        return true;
    }

    private Submission readRowAsPuzzle(TextRow row) {
        List<String> fields = Symbols.undecorated(CellSplitter.fields(row.text()));
        boolean separated = fields.size() == row.width();
        return OneLineGrid.readCells(
                separated ? fields : CellSplitter.symbols(row.text()), separated, row.line(), context.options());
    }

    private static boolean hasDrawnLineAfterEachGrid(List<TextRow> rows, int size) {
        return rows.size() > size
                && IntStream.iterate(size, at -> at < rows.size(), at -> at + size + 1)
                        .allMatch(at -> rows.get(at).mayBeDrawnLine());
    }

    /**
     * Whether each row is a whole puzzle. A line of 16 cells with no digit above 4 is a 4x4 puzzle, unless there are
     * exactly 16 such lines and none repeats a digit. Those are one 16x16 grid.
     */
    private boolean isPuzzlePerRow(List<TextRow> rows) {
        int width = DrawnLines.usualWidth(rows);
        int size = CellTokens.sizeOf(width);
        if (size == 0 || DrawnLines.countCertainRows(rows) == 0) {
            return false;
        }
        context.meter().charge((long) WORK_PER_ROW * width * rows.size());
        long others = rows.stream()
                .filter(row -> row.text()
                                .chars()
                                .anyMatch(c -> c > '0' + size && Character.isLetterOrDigit(c) && !Symbols.isBlank(c))
                        || CellSplitter.words(row.text()).stream().anyMatch(word -> word.length() == 2))
                .count();
        boolean repeats = rows.stream()
                .anyMatch(row ->
                        "123456789".chars().anyMatch(digit -> CellSplitter.count(row.text(), (char) digit) > 1));
        // Up to a tenth of the lines may be damaged.
        return 10 * others < rows.size() && (repeats || rows.size() != width);
    }
}
