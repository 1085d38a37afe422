package dev.backtrack.sudoku.format.cells;

import static java.util.stream.Collectors.joining;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.format.puzzle.CellTokens;
import dev.backtrack.sudoku.format.puzzle.ReadOptions;
import dev.backtrack.sudoku.format.puzzle.Submission;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.rules.Conflict;
import dev.backtrack.text.CellSplitter;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads rows as one grid, with or without the heading, labels and drawn lines that may be among them. Where two
 * readings fit and differ, a rule that is stated here decides, or the rows are refused.
 */
public final class GridFromRows {
    /** A console that wraps a line of 81 cells leaves up to so many lines, the first at least so long. */
    private static final int MAX_WRAPPED_LINES = 5;

    private static final int MIN_WRAPPED_WIDTH = 17;
    private static final int WORK_PER_CHARACTER = 15;

    /** A puzzle and the rows that it was read from. */
    public record Found(List<TextRow> rows, Submission submission) {
        boolean hasClashes() {
            return !Conflict.in(submission.puzzle()).isEmpty();
        }
    }

    private final List<TextRow> rows;
    private final ReadOptions options;
    private final Meter meter;
    private @Nullable InvalidPuzzleException badCell;

    public GridFromRows(List<TextRow> lines, ReadOptions options, Meter meter) {
        this.rows = DrawnLines.withoutDecoration(lines);
        this.options = options;
        this.meter = meter;
    }

    public long firstLine() {
        return rows.get(0).line();
    }

    /** Empty if the rows are no grid, and an {@link InvalidPuzzleException} if they are one of two. */
    public Optional<Found> read() {
        Optional<Found> whole = readSkippingDrawnLines(rows);
        if (rows.size() < 2 || !Labels.isHeading(rows.get(0))) {
            return whole.or(this::readWrapped);
        }
        Optional<Found> headed = readSkippingDrawnLines(rows.subList(1, rows.size()));
        return whole.isEmpty() || headed.isEmpty()
                ? headed.or(() -> whole).or(this::readWrapped)
                : Optional.of(chooseHeadingOrRow(headed.get(), whole.get()));
    }

    /** Why {@link #read} found no grid. */
    public String reasonForNoGrid() {
        List<TextRow> shown = Labels.removeFrom(rows).orElse(rows);
        int size = DrawnLines.usualWidth(shown);
        if (rows.size() == 1) {
            return "line " + firstLine() + " has " + size + " cells; expected 81 on one line, or 9 rows of 9";
        }
        if (badCell != null && rows.size() == size) {
            return badCell.reason();
        }
        int expected = shown.size() == CellTokens.CLASSIC_SIZE ? shown.size() : size;
        for (int row = 0; row < shown.size(); row++) {
            if (shown.get(row).width() != expected) {
                return place(shown, row) + " has " + shown.get(row).width() + " cells, expected " + expected
                        + "; write each blank as . or 0";
            }
        }
        if (shown.size() == size) {
            return "the rows from line " + firstLine() + " are not all written the same way, or are not 4 to 25";
        }
        return "the grid in lines " + firstLine() + " to "
                + rows.get(rows.size() - 1).line() + " has " + shown.size() + " rows, expected " + size
                + " to match its columns" + (shown.size() > size + 1 ? "; put an empty line between grids" : "")
                + (shown.size() < size ? "; a row with a word in it does not count, and ends the grid" : "");
    }

    /** Whether the rows are one line of fewer than {@code cells}, such as a year. */
    public boolean isShorterThan(int cells) {
        return rows.size() == 1 && rows.get(0).width() < cells;
    }

    /**
     * A first line of 1 to 9 is a heading over a grid with an empty row, or a row of a grid with a line drawn in it. It
     * is a heading, unless only the other reading is free of clashes. If both are, and the empty row is the last, it
     * could as well be padding, and nothing tells.
     */
    private Found chooseHeadingOrRow(Found headed, Found whole) {
        if (headed.rows().size() != whole.rows().size() || whole.hasClashes()) {
            return headed;
        }
        if (headed.hasClashes()) {
            return whole;
        }
        if (whole.rows().stream()
                .mapToLong(TextRow::line)
                .max()
                .equals(headed.rows().stream().mapToLong(TextRow::line).max())) {
            return headed;
        }
        throw new InvalidPuzzleException(
                "line " + firstLine()
                        + " may be a heading or the first row; remove it if it is a heading, and else the empty row at the end");
    }

    private Optional<Found> readSkippingDrawnLines(List<TextRow> candidates) {
        for (List<TextRow> choice : DrawnLines.possibleRowLists(candidates)) {
            Optional<Found> found =
                    CellTokens.isSize(choice.size()) ? readWithOrWithoutLabels(choice) : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Rows that count up in their first column and end in an empty field fit with and without labels. The column is labels if it starts at 0 or a line was dropped, such as a heading; otherwise the rows are refused. */
    private Optional<Found> readWithOrWithoutLabels(List<TextRow> choice) {
        Optional<Found> plain = readSquare(choice);
        Optional<Found> unlabelled = Labels.removeFrom(choice).flatMap(this::readSquare);
        if (plain.isEmpty()
                || unlabelled.isEmpty()
                || choice.size() < rows.size()
                || choice.get(0).text().strip().startsWith("0")) {
            return unlabelled.or(() -> plain);
        }
        throw new InvalidPuzzleException(
                "the first column from line " + choice.get(0).line()
                        + " may hold row numbers or cells; remove the numbers, or the delimiter that ends each row");
    }

    private Optional<Found> readSquare(List<TextRow> square) {
        for (CutMethod cut : CutMethod.values()) {
            square.forEach(
                    row -> meter.charge((long) WORK_PER_CHARACTER * row.text().length()));
            List<String> cells = cut.cutIntoSquare(square);
            if (!cells.isEmpty()) {
                Optional<Found> found = readCells(square, cells, cut);
                return cut == CutMethod.FIELDS ? found.map(this::shiftedIfOnlyThatIsFreeOfClashes) : found;
            }
        }
        return Optional.empty();
    }

    /** Of an empty first and an empty last field, the last is the spare one, unless only the other reading is free of clashes. */
    private Found shiftedIfOnlyThatIsFreeOfClashes(Found found) {
        Grid givens = found.submission().puzzle().givens();
        int size = givens.size();
        boolean twoWays = found.rows().get(0).width() == size + 1
                && IntStream.range(0, size).allMatch(row -> givens.digit(row * size) == 0);
        if (!twoWays || found.rows().stream().anyMatch(row -> row.blankKinds() != 0) || !found.hasClashes()) {
            return found;
        }
        Grid shifted = Grid.of(size, cell -> cell % size == size - 1 ? 0 : givens.digit(cell + 1));
        Found other = new Found(
                found.rows(),
                options.submission(shifted, null, null, found.submission().alphabet()));
        return other.hasClashes() ? found : other;
    }

    private Optional<Found> readCells(List<TextRow> square, List<String> cells, CutMethod cut) {
        try {
            CellTokens tokens = new CellTokens(
                    square.size(), cells, cut != CutMethod.SYMBOLS, FrameBoxes.of(square), row -> place(square, row));
            return Optional.of(new Found(square, tokens.read(options)));
        } catch (InvalidPuzzleException e) {
            badCell = badCell == null ? e : badCell;
            return Optional.empty();
        }
    }

    private Optional<Found> readWrapped() {
        List<String> cells = rows.size() > MAX_WRAPPED_LINES || rows.get(0).width() < MIN_WRAPPED_WIDTH
                ? List.of()
                : CellSplitter.symbols(rows.stream().map(TextRow::text).collect(joining()));
        return cells.size() == CellTokens.CLASSIC_CELLS
                ? Optional.of(new Found(rows, OneLineGrid.readCells(cells, false, firstLine(), options)))
                : Optional.empty();
    }

    private static String place(List<TextRow> rows, int row) {
        long line = rows.get(row).line();
        return "row " + (row + 1) + (line == row + 1 ? "" : " (line " + line + ")");
    }
}
