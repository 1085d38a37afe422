package dev.backtrack.sudoku.format;

import dev.backtrack.sudoku.grid.Grid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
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
    private static final int WINDOW = 2000;

    private static final int MAX_GRID_LINES = 2 * Grid.MAX_SIZE + 4;

    private final ReadOptions options;
    private final Consumer<Entry> out;
    /** Runs of rows with no empty line between them. */
    private final Deque<List<Row>> paragraphs = new ArrayDeque<>();

    private boolean afterGap;
    private int held;

    RowGroups(ReadOptions options, Consumer<Entry> out) {
        this.options = options;
        this.out = out;
    }

    void gap() {
        afterGap = true;
    }

    void addLine(List<Row> rows) {
        if (afterGap || paragraphs.isEmpty() || rows.size() > 1) {
            paragraphs.add(new ArrayList<>());
        }
        paragraphs.getLast().addAll(rows);
        afterGap = rows.size() > 1;
        held += rows.size();
        while (held > WINDOW) {
            if (paragraphs.size() > 1) {
                takeFront();
            } else {
                takeFromEndlessParagraph();
            }
        }
    }

    void flush() {
        while (!paragraphs.isEmpty()) {
            takeFront();
        }
    }

    private void takeFront() {
        List<Row> joined = new ArrayList<>();
        int count = 0;
        for (List<Row> paragraph : paragraphs) {
            joined.addAll(paragraph);
            count++;
            boolean tooMany =
                    joined.stream().filter(row -> !row.isDoubtful()).count() > RowGrid.usualWidth(joined) + 6L;
            if (joined.size() > MAX_GRID_LINES || tooMany || isPuzzlePerRow(joined)) {
                break;
            }
            Optional<Entry> grid = new RowGrid(joined, options).tryToRead();
            if (grid.isPresent()) {
                IntStream.range(0, count).forEach(taken -> removeFront());
                out.accept(grid.get());
                return;
            }
        }
        List<Row> rows = removeFront();
        int size = RowGrid.usualWidth(rows);
        while (!paragraphs.isEmpty() && rows.size() + paragraphs.getFirst().size() <= size && !isPuzzlePerRow(rows)) {
            rows.addAll(removeFront());
        }
        split(rows);
    }

    private void takeFromEndlessParagraph() {
        List<Row> rows = paragraphs.getFirst();
        int size = Math.max(1, RowGrid.usualWidth(rows));
        int period = hasRuleAfterEachGrid(rows, size) ? size + 1 : size;
        List<Row> front = rows.subList(0, Math.max(1, WINDOW / 2 / period * period));
        split(List.copyOf(front));
        held -= front.size();
        front.clear();
    }

    private List<Row> removeFront() {
        held -= paragraphs.getFirst().size();
        return paragraphs.removeFirst();
    }

    /** Rows that are not one good grid: small puzzles, several grids with nothing between them, or a bad grid. */
    private void split(List<Row> rows) {
        if (isPuzzlePerRow(rows)) {
            rows.forEach(row -> out.accept(new Entry(row.line(), row.width(), () -> readWhole(row))));
            return;
        }
        List<Row> sure = rows.stream().filter(row -> !row.isDoubtful()).toList();
        if (sure.isEmpty()) {
            return;
        }
        int size = RowGrid.usualWidth(rows);
        boolean ruled = hasRuleAfterEachGrid(rows, size);
        List<Row> grids = ruled || (Sheet.isSize(size) && rows.size() % size == 0) ? rows : sure;
        if (!Sheet.isSize(size) || sure.size() <= size || (!ruled && grids.size() % size != 0)) {
            out.accept(new RowGrid(rows, options).explain());
            return;
        }
        for (int start = 0; start < grids.size(); start += ruled ? size + 1 : size) {
            RowGrid grid = new RowGrid(grids.subList(start, Math.min(grids.size(), start + size)), options);
            out.accept(grid.tryToRead().orElseGet(grid::explain));
        }
    }

    private Submission readWhole(Row row) {
        List<String> fields = Layout.fields(row.text());
        boolean separated = fields.size() == row.width();
        return OneLine.readCells(separated ? fields : Layout.characters(row.text()), separated, row.line(), options);
    }

    private static boolean hasRuleAfterEachGrid(List<Row> rows, int size) {
        return rows.size() > size
                && IntStream.iterate(size, at -> at < rows.size(), at -> at + size + 1)
                        .allMatch(at -> rows.get(at).isDoubtful());
    }

    /** Sixteen cells with no digit above 4 are a 4x4 puzzle, unless sixteen such lines make a sound 16x16 grid. */
    private static boolean isPuzzlePerRow(List<Row> rows) {
        int width = RowGrid.usualWidth(rows);
        int size = Sheet.sizeOf(width);
        if (size == 0 || rows.stream().allMatch(Row::isDoubtful)) {
            return false;
        }
        long small = rows.stream()
                .filter(row -> row.text()
                        .chars()
                        .noneMatch(c -> c > '0' + size && Character.isLetterOrDigit(c) && !Symbols.isBlank(c)))
                .filter(row -> Layout.words(row.text()).stream().noneMatch(word -> word.length() == 2))
                .count();
        boolean repeats = rows.stream().anyMatch(RowGroups::repeatsDigit);
        return 10 * small > 9L * rows.size() && (repeats || rows.size() != width);
    }

    private static boolean repeatsDigit(Row row) {
        int[] digits = row.text().chars().filter(c -> c >= '1' && c <= '9').toArray();
        return Arrays.stream(digits).distinct().count() < digits.length;
    }
}
