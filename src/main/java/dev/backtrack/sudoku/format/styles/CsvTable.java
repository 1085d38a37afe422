package dev.backtrack.sudoku.format.styles;

import dev.backtrack.sudoku.format.cells.OneLineGrid;
import dev.backtrack.sudoku.format.fpuzzles.Links;
import dev.backtrack.sudoku.format.puzzle.CellTokens;
import dev.backtrack.sudoku.format.puzzle.Symbols;
import dev.backtrack.sudoku.format.records.Line;
import dev.backtrack.sudoku.format.records.PuzzleNames;
import dev.backtrack.sudoku.format.records.PuzzleRecord;
import dev.backtrack.sudoku.format.records.ReadContext;
import dev.backtrack.sudoku.format.records.TextRecords;
import dev.backtrack.text.CellSplitter;
import dev.backtrack.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * CSV whose header says where the puzzle is: in a column with a name such as "puzzle", or in 81 numbered ones.
 *
 * <pre>id,quizzes,solutions</pre>
 */
public final class CsvTable implements TextRecords.Recogniser {
    private static final int CELLS = CellTokens.CLASSIC_CELLS;
    private static final int SHORTEST_PUZZLE = 36;
    private static final int WORK_PER_RECORD = 3000;
    private static final int WORK_PER_CHARACTER = 50;
    private static final Pattern CELL_COLUMN = Pattern.compile("[A-Za-z_ ]*+\\d(?:\\d*+|[A-Za-z_ ]++\\d)");

    /** A header must have a letter or a two-digit column number. This is a quick way to rule out other lines. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z]|\\d\\d");

    private static final Pattern LINK_COLUMN = Pattern.compile("(?i)[a-z_ -]{0,20}(?:link|url|payload|f-?puzzle)s?");

    private static final Pattern PUZZLE_CELLS = Pattern.compile("[\\d.]{16}");

    /** {@code idColumn} is -1 if there is none. {@code ofLinks} says that the column has a name such as "url". */
    private record Header(List<String> names, char delimiter, int column, int columns, int idColumn, boolean ofLinks) {}

    private @Nullable Header header;

    /**
     * A title such as "Sudoku, easy" looks like a header, so a header is trusted only once a puzzle is found under it.
     */
    private boolean confirmed;

    /** Recognises a header. From then on, {@link #take} reads the table's records before other styles see them. */
    public boolean takeHeader(Line line, TextRecords text) {
        String content = line.content();
        if (!CellSplitter.hasAny(content, CsvLine.DELIMITERS)
                || !NAME.matcher(content).find()
                || PUZZLE_CELLS.matcher(content).find()) {
            return false;
        }
        for (char delimiter : CsvLine.DELIMITERS.toCharArray()) {
            List<String> names = content.indexOf(delimiter) >= 0 ? CsvLine.fields(content, delimiter) : List.of();
            int first = firstCellColumn(names);
            int named = first >= 0 ? first : PuzzleNames.indexIn(names);
            int column = named >= 0 ? named : linkColumn(names);
            if (column >= 0) {
                header = new Header(
                        names,
                        delimiter,
                        column,
                        first >= 0 ? CELLS : 1,
                        names.stream()
                                .map(name -> name.toLowerCase(Locale.ROOT))
                                .toList()
                                .indexOf("id"),
                        named < 0);
                confirmed = first >= 0;
                return text.endRows();
            }
        }
        return false;
    }

    @Override
    public boolean take(Line line, TextRecords text) {
        Header table = header;
        if (table == null) {
            return false;
        }
        text.context()
                .meter()
                .charge(WORK_PER_RECORD + (long) WORK_PER_CHARACTER * line.raw().length());
        long number = line.number();
        String record = CsvLine.withQuotedBreaks(line, table.delimiter, text);
        if (record == null) {
            return text.addRecord(
                    PuzzleRecord.failed(number, "line " + number + " opens a quote that is never closed"));
        }
        // Folding would alter the ids, so a line is folded into ASCII only if its delimiter is a look-alike.
        List<String> fields =
                CsvLine.fields(record.indexOf(table.delimiter) >= 0 ? record : line.plain(), table.delimiter);
        List<String> cells = fields.stream()
                .skip(table.column)
                .limit(table.columns)
                .map(field -> isFPuzzlesJson(field) ? field : Symbols.withoutExponents(PlainText.normalize(field)))
                .toList();
        boolean holdsPuzzle =
                cells.size() == table.columns && (table.columns > 1 || isPuzzle(table, cells.get(0), record));
        confirmed |= fields.size() > 1 && holdsPuzzle;
        if (!confirmed || (NonPuzzleLines.isComment(record) && !holdsPuzzle)) {
            return false;
        }
        String id = table.idColumn >= 0 && table.idColumn < fields.size() ? fields.get(table.idColumn) : null;
        return fields.equals(table.names)
                || fields.stream().allMatch(String::isEmpty)
                || text.addRecord(record(table, cells, number, text.context()).withId(id));
    }

    private static boolean isPuzzle(Header table, String field, String record) {
        boolean grid = Symbols.countCells(field) >= SHORTEST_PUZZLE || field.matches("[0-4.]{16}");
        return (grid && !table.ofLinks) || isFPuzzlesJson(field) || (Links.isLink(field) && Links.isLink(record));
    }

    /** The prose in f-puzzles JSON has curly quotes, which must not be folded into straight ones. */
    private static boolean isFPuzzlesJson(String field) {
        return field.startsWith("{") && field.contains("\"size\"") && field.contains("\"grid\"");
    }

    private static int linkColumn(List<String> names) {
        return IntStream.range(0, names.size())
                .filter(at -> LINK_COLUMN.matcher(names.get(at)).matches())
                .findFirst()
                .orElse(-1);
    }

    private static PuzzleRecord record(Header table, List<String> cells, long line, ReadContext context) {
        if (cells.size() < table.columns || cells.equals(List.of(""))) {
            return PuzzleRecord.failed(line, "line " + line + " has no puzzle in column " + (table.column + 1));
        }
        return table.columns == 1
                ? context.recordOfField(line, cells.get(0))
                : PuzzleRecord.of(
                        line,
                        cells.stream().mapToInt(String::length).sum() + CELLS,
                        meter -> OneLineGrid.readCells(
                                Symbols.undecorated(new ArrayList<>(cells)), true, line, context.options()));
    }

    private static int firstCellColumn(List<String> names) {
        for (int at = 0, run = 0; at < Math.min(names.size(), 2 * CELLS); at++) {
            run = CELL_COLUMN.matcher(names.get(at)).matches() ? run + 1 : 0;
            if (run >= CELLS
                    && Set.copyOf(names.subList(at + 1 - CELLS, at + 1)).size() == CELLS) {
                return at + 1 - CELLS;
            }
        }
        return -1;
    }
}
