package dev.backtrack.sudoku.format;

import static java.util.stream.Collectors.joining;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads rows as one grid, with or without the headings, labels and drawn lines that may be among them. */
final class RowGrid {
    private static final Pattern LABEL =
            Pattern.compile("^(?:\\s*\\|)? *(\\d{1,2}|[A-Za-z])(?:\\.? *[,;\t]|\\.? +|(?=\\|))");
    private static final List<String> SEQUENCES = List.of(
            IntStream.rangeClosed(0, Grid.MAX_SIZE).mapToObj(n -> n + " ").collect(joining()),
            IntStream.rangeClosed(1, Grid.MAX_SIZE).mapToObj(n -> n + " ").collect(joining()),
            "A B C D E F G H I J K L M N O P Q R S T U V W X Y ",
            "A B C D E F G H J K L M N O P Q R S T U V W X Y Z ");

    private final List<Row> rows;
    private final ReadOptions options;
    private @Nullable InvalidPuzzleException badCell;

    RowGrid(List<Row> lines, ReadOptions options) {
        this.rows = withoutDecoration(lines);
        this.options = options;
    }

    /** The width that most of the rows have. */
    static int usualWidth(List<Row> rows) {
        boolean anySure = rows.stream().anyMatch(row -> !row.isDoubtful());
        Map<Integer, Long> votes = rows.stream()
                .filter(row -> !anySure || !row.isDoubtful())
                .limit(100)
                .collect(Collectors.groupingBy(Row::width, Collectors.counting()));
        return votes.keySet().stream()
                .max(Comparator.comparing((Integer width) -> votes.getOrDefault(width, 0L))
                        .thenComparing(width -> -Math.abs(width - 9)))
                .orElse(0);
    }

    Optional<Entry> tryToRead() {
        return choicesOfRows()
                .filter(choice -> Sheet.isSize(choice.size()))
                .sorted(Comparator.comparing(choice -> choice.size() != 9))
                .flatMap(choice -> readWithOrWithoutLabels(choice).stream())
                .findFirst()
                .or(this::readWrapped);
    }

    /** One line of 81 cells that a console has wrapped: a few long lines, and perhaps a shorter last one. */
    private Optional<Entry> readWrapped() {
        List<String> cells = rows.size() > 5 || rows.get(0).width() < 17
                ? List.of()
                : Layout.characters(rows.stream().map(Row::text).collect(joining(" ")));
        long line = rows.get(0).line();
        return cells.size() == 81
                ? Optional.of(new Entry(line, cells.size(), () -> OneLine.readCells(cells, false, line, options)))
                : Optional.empty();
    }

    /** Why these rows are no grid. */
    Entry explain() {
        Optional<Entry> grid = tryToRead();
        if (grid.isPresent()) {
            return grid.get();
        }
        List<Row> shown = withoutLabels(rows).orElse(rows);
        int size = usualWidth(shown);
        long line = rows.get(0).line();
        if (rows.size() == 1) {
            String reason = "line " + line + " has " + size + " cells; expected 81 on one line, or 9 rows of 9";
            return size < 7 ? Entry.stray(line, reason) : Entry.failed(line, reason);
        }
        if (badCell != null && rows.size() == size) {
            return Entry.failed(line, badCell.reason());
        }
        int expected = shown.size() == 9 ? 9 : size;
        for (int row = 0; row < shown.size(); row++) {
            if (shown.get(row).width() != expected) {
                return Entry.failed(
                        line, place(shown, row) + " has " + shown.get(row).width() + " cells, expected " + expected);
            }
        }
        if (shown.size() == size) {
            return Entry.failed(
                    line, "the rows from line " + line + " are not all written the same way, or are not 4 to 25");
        }
        return Entry.failed(
                line,
                "the grid in lines " + line + " to " + rows.get(rows.size() - 1).line() + " has "
                        + shown.size() + " rows, expected " + size + " to match its columns"
                        + (shown.size() > size + 1 ? "; put an empty line between grids" : ""));
    }

    /** A first column of 1 to 9 and an empty last one may be row numbers, or cells and a trailing delimiter. */
    private Optional<Entry> readWithOrWithoutLabels(List<Row> choice) {
        Optional<Entry> plain = read(choice);
        Optional<Entry> unlabelled = withoutLabels(choice).flatMap(this::read);
        if (plain.isEmpty() || unlabelled.isEmpty()) {
            return plain.or(() -> unlabelled);
        }
        if (choice.size() < rows.size() || choice.get(0).text().strip().startsWith("0")) {
            return unlabelled;
        }
        long line = choice.get(0).line();
        return Optional.of(Entry.failed(
                line,
                "the first column from line " + line
                        + " may hold row numbers or cells; remove the numbers, or the delimiter that ends each row"));
    }

    private Optional<Entry> read(List<Row> choice) {
        int size = choice.size();
        List<String> texts = choice.stream().map(Row::text).toList();
        for (Layout layout : Layout.values()) {
            List<List<String>> cut = layout.cut(texts, size);
            if (cut.stream().allMatch(row -> row.size() == size)) {
                List<String> cells = cut.stream().flatMap(List::stream).toList();
                try {
                    Sheet sheet = new Sheet(size, cells, layout != Layout.CHARACTERS, row -> place(choice, row));
                    return Optional.of(Entry.of(choice.get(0).line(), sheet.read(options)));
                } catch (InvalidPuzzleException e) {
                    badCell = badCell == null ? e : badCell;
                    break;
                }
            }
        }
        return Optional.empty();
    }

    /** The rows as they are; then without a heading of column numbers; each also without lines that may be drawn. */
    private Stream<List<Row>> choicesOfRows() {
        boolean headed = rows.size() > 1 && isHeading(rows.get(0));
        return (headed ? Stream.of(rows, rows.subList(1, rows.size())) : Stream.of(rows)).flatMap(all -> {
            int[] sure = IntStream.range(0, all.size())
                    .filter(row -> !all.get(row).isDoubtful())
                    .toArray();
            if (sure.length == all.size() || sure.length == 0) {
                return Stream.of(all);
            }
            int end = sure[sure.length - 1] + 1;
            List<Row> withoutMarkdownRule = new ArrayList<>(all);
            withoutMarkdownRule.removeIf(row ->
                    row.equals(all.get(1)) && row.isDoubtful() && row.text().contains("|"));
            return Stream.of(
                    all,
                    all.subList(sure[0] > 0 && all.get(0).text().contains("|") ? 1 : 0, all.size()),
                    all.subList(sure[0], end),
                    all.subList(0, Math.max(end, Math.min(all.size(), sure[0] == 0 ? usualWidth(all) : all.size()))),
                    withoutMarkdownRule,
                    Arrays.stream(sure).mapToObj(all::get).toList());
        });
    }

    /** Drops what cannot be a row: drawn lines, a short number as a title, and column numbers outside a frame. */
    private static List<Row> withoutDecoration(List<Row> lines) {
        int width = usualWidth(lines);
        Set<Integer> blanks = lines.stream()
                .filter(row -> !row.isDoubtful() && !isHeading(row))
                .flatMap(row -> row.blanks().boxed())
                .collect(Collectors.toSet());
        boolean framed = lines.stream().filter(row -> row.text().contains("|")).count() > lines.size() / 2;
        List<Row> rows = new ArrayList<>(lines);
        rows.removeIf(row -> row.isDoubtful() && isDrawn(row, width, blanks));
        rows.removeIf(row -> framed && !row.text().contains("|") && isHeading(row));
        rows.removeIf(row -> row.width() < width - 2
                && row.text().matches("\\s*\\d+\\.?\\s*")
                && (row.equals(lines.get(0)) || row.equals(lines.get(lines.size() - 1))));
        return rows.isEmpty() ? lines : rows;
    }

    private static boolean isDrawn(Row row, int width, Set<Integer> blanks) {
        int symbol = row.blanks().findFirst().orElse(0);
        return (symbol != 0 && row.width() != width) || (!blanks.isEmpty() && !blanks.contains(symbol));
    }

    private static boolean isHeading(Row row) {
        return isSequence(Layout.tokens(row.text())) || isSequence(Layout.characters(row.text()));
    }

    private static boolean isSequence(List<String> labels) {
        String joined = (String.join(" ", labels) + " ").toUpperCase(Locale.ROOT);
        return labels.size() >= Grid.MIN_SIZE && SEQUENCES.stream().anyMatch(sequence -> sequence.startsWith(joined));
    }

    /** The rows without their numbers or letters, if each starts with the next of those. */
    private static Optional<List<Row>> withoutLabels(List<Row> rows) {
        List<String> labels = new ArrayList<>();
        List<Row> rest = new ArrayList<>();
        for (Row row : rows) {
            Matcher label = LABEL.matcher(row.text());
            if (!label.find()) {
                return Optional.empty();
            }
            labels.add(label.group(1));
            rest.add(row.withText(
                    row.text().substring(label.end()).replaceFirst("(?<=\\|) *" + label.group(1) + " *$", "")));
        }
        return isSequence(labels) ? Optional.of(rest) : Optional.empty();
    }

    private static String place(List<Row> rows, int row) {
        long line = rows.get(row).line();
        return "row " + (row + 1) + (line == row + 1 ? "" : " (line " + line + ")");
    }
}
