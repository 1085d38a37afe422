package dev.backtrack.sudoku.format;

import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.text.PlainText;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sorts the lines of a text into whole puzzles, rows of a grid, and the titles and comments around them. */
final class TextRecords extends Records {
    /** Several times what the widest drawing of the largest grid takes, even with its line breaks lost. */
    private static final int MAX_TEXT_LINE = 20_000;

    private static final Pattern COMMENT = Pattern.compile("\\s*\"?(#|//|%|```|sep=.).*", Pattern.DOTALL);
    private static final Pattern TRAILING_COMMENT = Pattern.compile("(#|\\s//).*", Pattern.DOTALL);
    /** Rules or a player's digits in what is nearly JSON, or YAML. Taken for a title, they would be lost. */
    private static final Pattern JSON_FIELD = Pattern.compile(
            "\\b(diagonal(?=\\W{1,6}[Tt]rue)|boxHeight|boxWidth|regions|cages|(?:entries|candidates)(?=\\W{1,6}[\\[\"']))[\"'\\\\]{0,2} ?:");

    private final Lines lines;
    private final ReadOptions options;
    private final RowGroups rows;
    private final Titles titles = new Titles();
    private final Sections sections = new Sections();
    private @Nullable Table table;

    TextRecords(Reader text, ReadOptions options) {
        this.lines = new Lines(text);
        this.options = options;
        this.rows = new RowGroups(options, this::add);
    }

    @Override
    boolean advance() throws IOException {
        String line = lines.next();
        if (line == null) {
            rows.flush();
            if (table != null) {
                table.flush();
            }
            return false;
        }
        long number = lines.number();
        String plain = table == null && !sections.isSkipping() ? OneLine.plainPuzzleIn(line) : null;
        if (plain != null) {
            addWhole(new Entry(number, plain.length(), () -> OneLine.readPlain(plain, options)));
        } else if (line.length() > PuzzleReader.MAX_RECORD) {
            addWhole(tooLong(number, PuzzleReader.MAX_RECORD));
        } else if (JsonShape.isJsonLine(line)) {
            addWhole(new Entry(number, line.length(), () -> JsonPuzzle.read(JsonText.parse(line, number), options)));
        } else if (table != null || sections.isSkipping() || !(line.isEmpty() || line.startsWith("#"))) {
            sortUnlessLong(line.length() > MAX_TEXT_LINE ? line.strip() : line, number);
        } else {
            gap();
        }
        return true;
    }

    private void sortUnlessLong(String line, long number) {
        if (line.length() > MAX_TEXT_LINE) {
            addWhole(tooLong(number, MAX_TEXT_LINE));
        } else {
            sort(Symbols.withoutExponents(PlainText.normalize(line)), number);
        }
    }

    private void gap() {
        rows.gap();
        titles.sawGap();
    }

    private void sort(String line, long number) {
        if (table != null && table.take(line, number)) {
            return;
        }
        if (sections.enter(line)) {
            rows.flush();
        } else if (sections.skips(line) || isEmpty(line) || isComment(line)) {
            gap();
        } else {
            sortContent(TRAILING_COMMENT.matcher(line).replaceFirst(""), number);
        }
    }

    private void sortContent(String line, long number) {
        Matcher field = JSON_FIELD.matcher(line);
        if (line.indexOf(':') >= 0 && field.find()) {
            addWhole(
                    Entry.failed(
                            number,
                            "line " + number + " names " + field.group(1)
                                    + ", but is no JSON that can be read; check the quotes, or send a file with curl --data-binary @file"));
            return;
        }
        Optional<Table> header = Table.from(line, options, this::addWhole);
        List<Row> found = header.isPresent() ? List.of() : Row.allIn(line, number);
        List<Entry> wholes = header.isPresent() || found.size() > 1 ? List.of() : OneLine.allIn(line, number, options);
        if (!wholes.isEmpty()) {
            wholes.forEach(this::addWhole);
        } else if (!found.isEmpty()) {
            rows.addLine(found);
            titles.sawRow();
        } else if (!Row.isBorder(line)) {
            rows.flush();
            if (header.isPresent()) {
                table = header.get();
            } else if (!titles.accept(line)) {
                add(Entry.stray(number, OneLine.whyNot(line, number)));
            }
        }
    }

    static boolean isComment(String line) {
        return COMMENT.matcher(line).matches();
    }

    private void addWhole(Entry entry) {
        rows.flush();
        titles.sawPuzzleLine();
        add(entry);
    }

    /** A line of tabs alone may be a spreadsheet's empty row. */
    private static boolean isEmpty(String line) {
        return line.isBlank() && line.chars().filter(c -> c == '\t').count() < Grid.MIN_SIZE - 1;
    }

    private static Entry tooLong(long number, int limit) {
        return Entry.failed(
                number, "line " + number + " is longer than " + limit + " characters" + OneLine.LOST_BREAKS);
    }
}
