package dev.backtrack.sudoku.format;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.text.PlainText;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds whole puzzles on one line: as one long word among others, or with separators between cells or rows. */
final class OneLine {
    static final String LOST_BREAKS = ". If line breaks were lost, use curl --data-binary @file instead of -d; many"
            + " puzzles go to /sudoku/solve/batch";

    private static final int CLASSIC = 81;
    /** A 9x9 grid with nine characters for each cell's candidates. */
    private static final int CANDIDATE_LIST = 729;
    /** More cells than any row has, and so a try at a whole puzzle. */
    private static final int MANY_CELLS = 60;

    private static final int SHORTEST_WORD = 36;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,;|:=\"'`()\\[\\]{}<>&/]+");
    private static final Pattern SIMPLE_WORDS = Pattern.compile("[-\\w.,;\t ]{81,1000}+");
    private static final Pattern WORD = Pattern.compile("\\p{L}\\p{Ll}{2}.*(?<![\\d.])");
    private static final Pattern IDENTIFIER = Pattern.compile(
            "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|" + "(?=.*[a-f])(\\p{XDigit}{40}|\\p{XDigit}{64})");
    private static final Pattern BORDERS =
            Pattern.compile("[+*]?(?<![-=])[-=]{3,}+(?:[+|][-=]{3,}+){1,25}[+*]?|[+*][-=]{9,}+[+*]|=+");

    private OneLine() {}

    /** Whether a line is 81 digits and dots and nothing else, as nearly every line of a large file is. */
    static boolean isPlain(String line) {
        if (line.length() != CLASSIC) {
            return false;
        }
        int misfits = 0;
        for (int i = 0; i < CLASSIC; i++) {
            int c = line.charAt(i);
            misfits |= (c - '.') | ('9' - c) | ((c ^ '/') - 1);
        }
        return misfits >= 0;
    }

    /**
     * The puzzle on a line that holds only one plain puzzle, perhaps its solution, and short words such as a hash or a
     * rating; else null. {@link #allIn} finds the same, but takes many times as long as solving it does.
     */
    static @Nullable String plainPuzzleIn(String line) {
        if (isPlain(line)) {
            return line;
        }
        if (!SIMPLE_WORDS.matcher(line).matches()) {
            return null;
        }
        String puzzle = null;
        for (String word : Layout.words(line)) {
            boolean unsolved = word.indexOf('.') >= 0 || word.indexOf('0') >= 0;
            if (word.length() >= 16 && (!isPlain(word) || (unsolved && puzzle != null))) {
                return null;
            }
            puzzle = word.length() == CLASSIC && unsolved ? word : puzzle;
        }
        return puzzle;
    }

    static Submission readPlain(String line, ReadOptions options) {
        if (options.alphabet() != null) {
            return new Sheet(9, Layout.characters(line), false, row -> "row " + (row + 1)).read(options);
        }
        byte[] digits = new byte[CLASSIC];
        for (int cell = 0; cell < CLASSIC; cell++) {
            int digit = line.charAt(cell) - '0';
            digits[cell] = (byte) (digit & ~(digit >> 31));
        }
        return options.submission(new Grid(9, digits), null, Alphabet.NUMBERS);
    }

    /** The puzzles on a line, damaged ones included; empty if it is only a row, a border or a title. */
    static List<Entry> allIn(String line, long number, ReadOptions options) {
        List<String> all = BETWEEN_WORDS.splitAsStream(line).toList();
        List<String> words =
                all.stream().filter(word -> isGridWord(word, all.size() > 1)).toList();
        if (words.isEmpty()) {
            return hasManyCells(line)
                    ? List.of(new Entry(number, line.length(), () -> readSeparated(line, number, options)))
                    : List.of();
        }
        int longest = words.stream().mapToInt(String::length).max().orElseThrow();
        List<String> grids =
                words.stream().filter(word -> 2 * word.length() > longest).toList();
        List<String> unsolved = grids.stream().filter(word -> !isSolved(word)).toList();
        if (unsolved.isEmpty() && Titles.isRoundedNumber(line)) {
            return List.of(Entry.failed(number, whyNot(line, number)));
        }
        return (unsolved.isEmpty() ? grids.subList(0, 1) : unsolved)
                .stream()
                        .map(word -> new Entry(number, word.length(), () -> readWord(word, number, options)))
                        .toList();
    }

    static String whyNot(String line, long number) {
        return "line " + number + " is not a puzzle: " + PlainText.quote(line.strip())
                + (Titles.isRoundedNumber(line)
                        ? "; a spreadsheet has rounded it to a number, so export that column as text"
                        : "; start it with # if it is a comment");
    }

    static Submission readCells(List<String> cells, boolean separated, long number, ReadOptions options) {
        int size = Sheet.sizeOf(cells.size());
        if (size == 0) {
            throw new InvalidPuzzleException("line " + number + " has " + cells.size() + " cells, expected 81 (or the"
                    + " square of another size)" + (cells.size() > CLASSIC + 1 ? LOST_BREAKS : ""));
        }
        try {
            return new Sheet(size, cells, separated, row -> "line " + number + ", row " + (row + 1)).read(options);
        } catch (InvalidPuzzleException e) {
            // A puzzle that was cut short, or several in a row, may make a square by chance.
            throw size == 9
                    ? e
                    : new InvalidPuzzleException(
                            e.reason() + ". The line's " + cells.size() + " cells were read as a grid of size " + size
                                    + (cells.size() % CLASSIC == 0 ? LOST_BREAKS : ""));
        }
    }

    private static boolean isGridWord(String word, boolean amongOthers) {
        if (word.length() < SHORTEST_WORD) {
            // Alone on its line, a 4x4 puzzle could be a row of a 16x16 one; RowGroups sees enough to tell.
            return amongOthers && word.length() == 16 && word.matches("(?=.*[1-4])[0-4.]+");
        }
        if (word.contains("+") || IDENTIFIER.matcher(word).matches()) {
            return false;
        }
        if (word.chars().noneMatch(c -> c == '.' || Character.isLetterOrDigit(c))
                || (word.contains("-.-") && word.matches("[-.]+"))) {
            return word.length() == CLASSIC && word.chars().distinct().count() == 1;
        }
        long cells = word.chars().filter(Symbols::isCell).count();
        boolean large = word.length() > CLASSIC && Sheet.sizeOf(word.length()) > 0;
        return 10 * cells >= 7L * word.length()
                || Symbols.hasStrangeBlank(word)
                || (large && word.matches("[\\w.*?-]+"));
    }

    /** Full and of a proper length: beside a puzzle, that is its solution. */
    private static boolean isSolved(String word) {
        int size = Sheet.sizeOf(word.length());
        long zeros = word.chars().filter(c -> c == '0').count();
        return size > 0 && word.matches(size > 9 ? "[0-9A-Za-z]+" : "[1-9]+") && (zeros == 0 || zeros == size);
    }

    private static Submission readWord(String word, long number, ReadOptions options) {
        if (isPlain(word)) {
            return readPlain(word, options);
        }
        if (word.length() != CANDIDATE_LIST || !word.matches("([1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){81}")) {
            return readCells(Layout.characters(word), false, number, options);
        }
        List<String> marks = IntStream.range(0, CLASSIC)
                .mapToObj(cell -> word.substring(9 * cell, 9 * cell + 9).replaceAll("[.0]", ""))
                .map(digits -> digits.isEmpty() ? "no candidate" : digits)
                .toList();
        return readCells(marks, true, number, options);
    }

    private static boolean hasManyCells(String line) {
        // Even empty fields have a delimiter between them.
        if (line.length() < MANY_CELLS - 1) {
            return false;
        }
        List<String> tokens = Layout.tokens(Row.clean(line));
        if (tokens.size() <= Grid.MAX_SIZE && tokens.stream().allMatch(token -> token.matches("1?2?3?4?5?6?7?8?9?"))) {
            return false;
        }
        long cells = tokens.stream()
                .mapToLong(token -> token.chars().filter(Symbols::isCell).count())
                .sum();
        long words =
                tokens.stream().filter(token -> WORD.matcher(token).matches()).count();
        boolean anyValue = line.chars().anyMatch(c -> Character.isDigit(c) || c == '.') && !Row.isBorder(line);
        int fields = Layout.fields(line).size();
        return (fields >= MANY_CELLS && words == 0)
                || (cells >= MANY_CELLS && 10 * words < cells && (anyValue || cells == CLASSIC));
    }

    private static Submission readSeparated(String line, long number, ReadOptions options) {
        String unframed = Row.clean(BORDERS.matcher(line).replaceAll(" "));
        boolean framed = Sheet.sizeOf(Layout.characters(unframed).size()) > 0;
        String text = framed ? unframed : Row.clean(line);
        List<String> fields = Layout.fields(text);
        if (fields.size() > Grid.MAX_SIZE && !framed && Sheet.sizeOf(fields.size()) > 0) {
            return readCells(fields, true, number, options);
        }
        List<String> tokens = Layout.tokens(text);
        List<String> characters = Layout.characters(text);
        if (Sheet.sizeOf(characters.size()) == 0
                || (tokens.size() > 36 && Sheet.sizeOf(tokens.size()) > 0 && characters.size() != CLASSIC)) {
            return readCells(tokens.size() > Grid.MAX_SIZE + 2 ? tokens : characters, true, number, options);
        }
        requireEqualRows(Layout.words(text), Sheet.sizeOf(characters.size()), number);
        return readCells(characters, false, number, options);
    }

    /** A short row and a long one add up to the right length, but would shift the cells between them. */
    private static void requireEqualRows(List<String> groups, int size, long number) {
        for (int row = 0; groups.size() == size && row < size; row++) {
            if (groups.get(row).length() != size) {
                throw new InvalidPuzzleException("line " + number + ", row " + (row + 1) + " has "
                        + groups.get(row).length() + " cells, expected " + size);
            }
        }
    }
}
