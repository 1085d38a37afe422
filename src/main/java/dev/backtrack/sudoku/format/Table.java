package dev.backtrack.sudoku.format;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** CSV whose header says where the puzzle is: in a column with a name such as "puzzle", or in 81 numbered ones. */
final class Table {
    private static final List<Pattern> NAMES = Stream.of(
                    "puzzles?|quiz(zes)?|questions?|mission|problems?",
                    "boards?|grids?|sudokus?",
                    "(?!.*([^n]sol|^sol|answer|[^r]id|number|name))[a-z_ ]*(puzzle|board|grid|unsolved)[a-z_ ]*")
            .map(name -> Pattern.compile(name, Pattern.CASE_INSENSITIVE))
            .toList();
    private static final Pattern CELL_COLUMN = Pattern.compile("[A-Za-z_ ]*(\\d+|\\d[A-Za-z_ ]+\\d)");
    /** Every header has a letter, or else a column number of two digits. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z]|\\d\\d");

    private static final Pattern PUZZLE = Pattern.compile("[\\d.]{16}");
    private static final int CELLS = 81;
    private static final int MAX_RECORD = 20_000;

    private final String header;
    private final char delimiter;
    private final int column;
    private final int columns;
    private final ReadOptions options;
    private final Consumer<Entry> out;
    /** A title such as "Sudoku, easy" looks like a header, so one is trusted only once a puzzle stood under it. */
    private boolean confirmed;

    private String unfinished = "";
    private long start;

    private Table(String header, char delimiter, int column, int columns, ReadOptions options, Consumer<Entry> out) {
        this.header = header;
        this.delimiter = delimiter;
        this.column = column;
        this.columns = columns;
        this.options = options;
        this.out = out;
    }

    static Optional<Table> from(String line, ReadOptions options, Consumer<Entry> out) {
        if (!NAME.matcher(line).find() || PUZZLE.matcher(line).find()) {
            return Optional.empty();
        }
        for (char delimiter : new char[] {'\t', ';', ','}) {
            List<String> names = line.indexOf(delimiter) >= 0 ? fields(line, delimiter) : List.of();
            int first = firstCellColumn(names);
            int column = first >= 0 ? first : puzzleColumn(names);
            if (column >= 0) {
                return Optional.of(new Table(line, delimiter, column, first >= 0 ? CELLS : 1, options, out));
            }
        }
        return Optional.empty();
    }

    /** Whether {@code line} belongs to this table; if so, it has been dealt with. */
    boolean take(String line, long number) {
        if (!unfinished.isEmpty() && (unfinished.length() > MAX_RECORD || holdsPuzzle(fields(line, delimiter)))) {
            flush();
        }
        boolean continues = !unfinished.isEmpty();
        String record = continues ? unfinished + "\n" + line : line;
        start = continues ? start : number;
        if (record.chars().filter(c -> c == '"').count() % 2 == 1 && (continues || opensQuote(line))) {
            unfinished = record;
            return true;
        }
        unfinished = "";
        return add(record);
    }

    /** Ends a record whose quote was never closed. */
    void flush() {
        if (!unfinished.isEmpty()) {
            out.accept(Entry.failed(start, "line " + start + " opens a quote that is never closed"));
            unfinished = "";
        }
    }

    private boolean opensQuote(String line) {
        return line.startsWith("\"") || line.contains(delimiter + "\"");
    }

    private boolean add(String record) {
        List<String> fields = fields(record, delimiter);
        confirmed |= fields.size() > 1 && holdsPuzzle(fields);
        if (!confirmed || (TextRecords.isComment(record) && !holdsPuzzle(fields))) {
            return false;
        }
        if (!record.equals(header) && !fields.stream().allMatch(String::isEmpty)) {
            out.accept(entry(fields, start));
        }
        return true;
    }

    private boolean holdsPuzzle(List<String> fields) {
        if (fields.size() < column + columns) {
            return false;
        }
        String field = fields.get(column);
        return columns > 1 || field.chars().filter(Symbols::isCell).count() >= 36 || field.matches("[0-4.]{16}");
    }

    private Entry entry(List<String> fields, long line) {
        if (fields.size() < column + columns
                || (columns == 1 && fields.get(column).isEmpty())) {
            return Entry.failed(line, "line " + line + " has no puzzle in column " + (column + 1));
        }
        if (columns == 1) {
            return Entry.ofField(line, fields.get(column), options);
        }
        List<String> cells = fields.subList(column, column + columns).stream()
                .map(Sheet::bare)
                .toList();
        return new Entry(line, 2 * CELLS, () -> OneLine.readCells(cells, true, line, options));
    }

    private static int puzzleColumn(List<String> names) {
        return NAMES.stream()
                .flatMapToInt(name -> IntStream.range(0, names.size())
                        .filter(column -> names.get(column).length() < 40
                                && name.matcher(names.get(column)).matches()))
                .findFirst()
                .orElse(-1);
    }

    private static int firstCellColumn(List<String> names) {
        for (int first = 0; first + CELLS <= Math.min(names.size(), 2 * CELLS); first++) {
            List<String> run = names.subList(first, first + CELLS);
            if (run.stream().allMatch(CELL_COLUMN.asMatchPredicate())
                    && Set.copyOf(run).size() == CELLS) {
                return first;
            }
        }
        return -1;
    }

    private static List<String> fields(String record, char delimiter) {
        try (CsvReader<CsvRecord> reader =
                CsvReader.builder().fieldSeparator(delimiter).ofCsvRecord(record)) {
            return reader.stream()
                    .limit(1)
                    .flatMap(row -> row.getFields().stream())
                    .map(String::strip)
                    .toList();
        } catch (IOException | CsvParseException e) {
            return List.of(record);
        }
    }
}
