package dev.backtrack.sudoku.format;

import dev.backtrack.sudoku.grid.Grid;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line, or a piece of one, that looks like a row of a grid. */
final class Row {
    /** Room for 25 cells as NumPy saves them, and little enough to hold thousands of rows. */
    private static final int MAX_LENGTH = 700;

    private static final Pattern CODE = Pattern.compile(
            "^[\\w\\s\\[\\].:<>\"']{1,60}?[=:]\\s*+(?:new [\\w\\[\\]]+\\s*+)?(?=[\\w.]*[\\[({])" // board =
                    + "|,?\\s*dtype=[^)]*" // NumPy's type
                    + "|\\b[A-Za-z_][\\w.]{1,30}(?=\\()" // np.array(
                    + "|(?<=[\\])}])\\s*[,;](?=[\\s\\])};]*$)"); // the comma after a row
    private static final Pattern BOXED_NUMBER = Pattern.compile("\\bnp\\.\\w+\\((\\d+)(?:\\.0)?\\)");
    private static final Pattern MISSING = Pattern.compile("<NA>|\\b(?:None|null|NULL|nil|nan|NaN|NA)\\b");
    private static final Pattern LABEL =
            Pattern.compile("^\\s*(?:\"?(?i:row ?|r)\\d+\"?[:,;\t ]|\\[\\d+,]|\\w{1,2}: |\\d+\\) |>+ )");
    private static final Pattern LABELLED_FRAME =
            Pattern.compile("^\\s*+(\\w{1,2})\\s*+(\\|[^|]{5,}+\\|.*\\|)\\s*+\\1?\\s*+$");
    private static final Pattern WRAPPING = Pattern.compile("[\\[\\](){}\"'`]");
    private static final Pattern BETWEEN_LISTS = Pattern.compile("(?<=[\\])}])\\s*,?\\s*(?=[\\[({])");
    private static final Pattern BETWEEN_ROWS = Pattern.compile("\\\\n|/");
    private static final Pattern BORDER = Pattern.compile("(?=.*(?:[+=:~]|--.*[.*']|[.*'].*--))[-+=:~.*'|_\\s]+");
    private static final Pattern MARKDOWN_RULE = Pattern.compile("\\s*\\|?(?:\\s*-{2,3}\\s*\\|){3,25}\\s*-*\\s*");
    private static final Pattern DATE = Pattern.compile(
            "[\\s,;\"]*(?:(?:19|20)\\d\\d([-./])\\d\\d?\\1\\d\\d?|\\d\\d?([-./])\\d\\d?\\2(?:19|20)\\d\\d)(?:[ T][\\d:]{5,8})?[\\s,;\"]*");

    /** Cells and separators alone, as most rows are. None of the patterns above can change such a line. */
    private static final Pattern BARE = Pattern.compile("[-0-9._*,;\t ]*+");

    private final long line;
    private final String text;
    private final int width;
    private final boolean doubtful;

    private Row(long line, String text) {
        this.line = line;
        this.text = text;
        this.width = Layout.likelyWidth(text);
        this.doubtful = text.chars().allMatch(c -> "-_*|,;\t ".indexOf(c) >= 0);
    }

    /** The rows on a line: usually one, none for a title or border, and several for a printed list of lists. */
    static List<Row> allIn(String line, long number) {
        if (isBorder(line) || DATE.matcher(line).matches()) {
            return List.of();
        }
        if (BARE.matcher(line).matches()) {
            return alone(line, number);
        }
        String unboxed = BOXED_NUMBER.matcher(line).replaceAll("$1");
        boolean matlab = unboxed.contains("[") && unboxed.contains(";");
        for (Pattern between : List.of(BETWEEN_LISTS, BETWEEN_ROWS)) {
            List<String> pieces = between.splitAsStream(matlab ? unboxed.replaceAll(";(?!\\s*$)", "][") : unboxed)
                    .map(Row::clean)
                    .filter(piece -> !piece.isBlank())
                    .toList();
            if (pieces.size() >= Grid.MIN_SIZE && pieces.stream().allMatch(Row::isRowLike)) {
                return pieces.stream().map(piece -> new Row(number, piece)).toList();
            }
        }
        return alone(clean(unboxed), number);
    }

    static boolean isBorder(String line) {
        return line.length() <= MAX_LENGTH
                && (BORDER.matcher(line).matches()
                        || (MARKDOWN_RULE.matcher(line).matches()
                                && Layout.words(line).size() > 3));
    }

    /** A line without the brackets, quotes, labels and code that programs print around cells. */
    static String clean(String line) {
        if (BARE.matcher(line).matches()) {
            return line;
        }
        String unlabelled =
                LABELLED_FRAME.matcher(LABEL.matcher(line).replaceFirst("")).replaceFirst("$2");
        String text = CODE.matcher(unlabelled).replaceAll("");
        return WRAPPING.matcher(MISSING.matcher(text).replaceAll("."))
                .replaceAll("")
                .replace('!', '|');
    }

    long line() {
        return line;
    }

    String text() {
        return text;
    }

    /** How many cells it seems to have when seen alone. */
    int width() {
        return width;
    }

    Row withText(String other) {
        return new Row(line, other);
    }

    /** Dashes, stars or empty fields alone may be a row of blanks, or a line drawn between rows. */
    boolean isDoubtful() {
        return doubtful;
    }

    /** The blank symbols that it uses. */
    IntStream blanks() {
        return Layout.tokens(text).stream()
                .flatMapToInt(String::chars)
                .filter(Symbols::isBlank)
                .distinct();
    }

    private static List<Row> alone(String text, long number) {
        return isRowLike(text) ? List.of(new Row(number, text)) : List.of();
    }

    /** A few wrong symbols still make a row, so that they are reported and the row is not taken for a title. */
    private static boolean isRowLike(String text) {
        if (text.length() > MAX_LENGTH) {
            return false;
        }
        String symbols = String.join("", Layout.tokens(text));
        long cells = symbols.chars().filter(Symbols::isCell).count();
        long others = symbols.length() - cells;
        if (others == 0 || (others == 1 && text.matches("\\s*[A-Za-z]\\s*[|,;\t].*"))) {
            return Layout.likelyWidth(text) >= Grid.MIN_SIZE;
        }
        return (others <= 2 && cells >= 3 * others + 1 && !text.matches("(?s).*(No|Nr|[:/]).*"))
                || (symbols.length() == 9 && others > 2 && Symbols.hasStrangeBlank(symbols))
                || isLettered(text, symbols);
    }

    /** A row of a large grid has letters of one case, in groups of one length, and repeats none without blanks. */
    private static boolean isLettered(String text, String symbols) {
        if (symbols.length() < 10 || !symbols.matches("[-0-9A-Z._*?x]+|[-0-9a-z._*?]+")) {
            return false;
        }
        long blanks = symbols.chars().filter(Symbols::isBlank).count();
        int[] lengths =
                Layout.words(text).stream().mapToInt(String::length).distinct().toArray();
        boolean unrepeated =
                symbols.chars().filter(c -> !Symbols.isBlank(c)).distinct().count() == symbols.length() - blanks;
        return (lengths.length == 1 && unrepeated) || 4 * blanks >= symbols.length();
    }
}
