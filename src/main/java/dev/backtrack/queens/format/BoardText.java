package dev.backtrack.queens.format;

import static java.util.stream.Collectors.joining;

import dev.backtrack.queens.complete.PartialBoard;
import dev.backtrack.queens.complete.Square;
import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.search.Meter;
import dev.backtrack.text.CellSplitter;
import dev.backtrack.text.CodeScanner;
import dev.backtrack.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a board from rows of squares: bare, separated, framed or in brackets, or from one line of column numbers. */
final class BoardText {
    private static final int MAX_LINES = 1000;
    private static final int WORK_PER_CHARACTER = 150;
    private static final String QUEENS = "Qq♛♕1";
    private static final String FREE = ".-_0";
    private static final String BLOCKED = "Xx";

    /** These symbols stand for a queen on some boards, and for a free square on others. */
    private static final String STAR = "*";

    private static final String HASH = "#";

    /** Matches a comment or a title. A title has a word whose letters are not symbols for squares. */
    private static final Pattern NO_ROW = Pattern.compile("//|```|.{0,40}[\\p{L}&&[^QqXx]]{2}");

    private static final Pattern BRACKETED_SQUARES = Pattern.compile("(?:\\s*+\\[.])++\\s*+");
    /** A 1 or 0 as an array of floats or booleans prints it. */
    private static final Pattern PRINTED_ONE = Pattern.compile("(?<![\\w.])(?:1\\.0*+|[Tt]rue)(?![\\w.])");

    private static final Pattern PRINTED_ZERO = Pattern.compile("(?<![\\w.])(?:0\\.0*+|[Ff]alse)(?![\\w.])");
    private static final Pattern ROW_NUMBER = Pattern.compile("[ |]*+(\\d{1,2}+)(?: *+[,;\t]| |(?=\\|))");

    private final int n;
    private final Meter meter;

    BoardText(int n, Meter meter) {
        this.n = n;
        this.meter = meter;
    }

    PartialBoard read(Stream<String> lines) {
        List<String> rows = new ArrayList<>(lines.filter(line -> !line.isBlank() || line.contains("\t"))
                .limit(MAX_LINES)
                .flatMap(this::rowsIn)
                .limit(MAX_LINES)
                .toList());
        // Lines that start with # are comments, unless the board needs them as rows.
        if (rows.stream().filter(row -> !row.stripLeading().startsWith(HASH)).count() >= n) {
            rows.removeIf(row -> row.stripLeading().startsWith(HASH));
        }
        // A line of dashes is part of a frame, unless it has exactly one dash for each square.
        if (rows.size() > n) {
            rows.removeIf(row -> row.matches("\\s*+-++\\s*+") && row.strip().length() != n);
        }
        // A line of separators alone is an empty row of a table, or else padding.
        if (rows.size() > n + 1 || (rows.size() > n && !isHeading(rows.get(0)))) {
            rows.removeIf(row -> CellSplitter.words(row).isEmpty());
        }
        if (rows.size() == n + 1 && isHeading(rows.get(0))) {
            rows.remove(0);
        }
        List<String> words = rows.size() == 1 ? CellSplitter.words(rows.get(0)) : List.of();
        if (n > 1
                && words.size() == n
                && words.stream().allMatch(word -> word.matches("[1-9]\\d?") && Integer.parseInt(word) <= n)) {
            return new PartialBoard(
                    n,
                    IntStream.range(0, n)
                            .mapToObj(row -> new Square(row + 1, Integer.parseInt(words.get(row))))
                            .toList(),
                    List.of());
        }
        return boardOf(squaresOf(withoutRowNumbers(rows)));
    }

    private Stream<String> rowsIn(String line) {
        meter.charge((long) WORK_PER_CHARACTER * line.length());
        String plain = PlainText.normalize(line);
        boolean drawn = CellSplitter.isBorder(plain)
                && (CellSplitter.hasAny(plain, "+=:~") || !CellSplitter.hasAny(plain, ".*"));
        if (drawn || plain.stripLeading().startsWith("```")) {
            return Stream.empty();
        }
        if (BRACKETED_SQUARES.matcher(plain).matches()) {
            return Stream.of(plain.replace("[ ]", ".").replaceAll("[\\[\\]]", ""));
        }
        if (CellSplitter.hasAny(plain, "[{")) {
            plain = PRINTED_ZERO
                    .matcher(PRINTED_ONE.matcher(plain).replaceAll("1"))
                    .replaceAll("0");
        }
        CodeScanner code = new CodeScanner(plain);
        List<String> rows = code.lists().size() > 1 && code.lists().size() == n ? code.lists() : List.of(code.text());
        return rows.stream().filter(row -> {
            String symbols = String.join("", CellSplitter.words(row));
            boolean comment =
                    symbols.startsWith(HASH) && !CellSplitter.hasOnly(symbols, QUEENS + FREE + BLOCKED + STAR + HASH);
            boolean table = CellSplitter.fields(row).size() >= Math.max(2, n);
            return !comment && !NO_ROW.matcher(symbols).lookingAt() && (table || !symbols.isEmpty());
        });
    }

    /** Whether a line over the rows gives the size, numbers the columns, or is the empty header of a Markdown table. */
    private boolean isHeading(String row) {
        String text = String.join("", CellSplitter.words(row)).replaceFirst("^[nN]=", "");
        return List.of("" + n, n + "x" + n, n + "" + n, numbersFrom(0), numbersFrom(1))
                        .contains(text)
                || (text.isEmpty() && row.contains("|"));
    }

    private String numbersFrom(int first) {
        return IntStream.range(first, first + n).mapToObj(String::valueOf).collect(joining());
    }

    /** Rows may be numbered downwards, or upwards as in chess. On a board of two, the numbers could be squares. */
    private List<String> withoutRowNumbers(List<String> rows) {
        List<Matcher> labels = rows.stream()
                .map(ROW_NUMBER::matcher)
                .filter(Matcher::lookingAt)
                .toList();
        String numbers = labels.stream()
                .map(label -> Integer.parseInt(label.group(1)))
                .sorted()
                .map(String::valueOf)
                .collect(joining());
        return n > 2
                        && rows.size() == n
                        && labels.size() == n
                        && List.of(numbersFrom(0), numbersFrom(1)).contains(numbers)
                ? labels.stream().map(label -> label.replaceFirst("")).toList()
                : rows;
    }

    private List<String> squaresOf(List<String> rows) {
        // curl -d @file drops the line breaks.
        if (rows.size() == 1 && CellSplitter.symbols(rows.get(0)).size() == n * n) {
            return CellSplitter.symbols(rows.get(0));
        }
        if (rows.size() != n) {
            throw new InvalidPuzzleException(
                    "the board has " + rows.size() + (rows.size() == 1 ? " row" : " rows") + ", but n is " + n
                            + "; send " + n + " rows of Q, . and X, or {\"columns\": [...]}, or change n in the URL");
        }
        List<String> squares = new ArrayList<>();
        for (String row : rows) {
            List<String> fields = CellSplitter.fields(row);
            List<String> symbols = CellSplitter.symbols(row);
            boolean table = fields.size() == n
                    || (fields.size() == n + 1 && fields.get(n).isEmpty());
            List<String> cells = symbols.size() != n && table && fields.stream().allMatch(field -> field.length() <= 1)
                    ? fields.subList(0, n)
                    : symbols;
            if (cells.size() != n) {
                throw new InvalidPuzzleException(
                        "row " + (squares.size() / n + 1) + " has " + cells.size() + " squares, expected " + n);
            }
            squares.addAll(cells);
        }
        return squares;
    }

    /**
     * Decides what * and # mean. On a board with no other symbol for a queen, * is the queen. On a board with no other
     * symbol for a free square, * or # is the free square. Any other use of them is refused.
     */
    private PartialBoard boardOf(List<String> squares) {
        String all = String.join("", squares);
        boolean hasFree = CellSplitter.hasAny(all, FREE) || squares.contains("");
        boolean starIsQueen = !CellSplitter.hasAny(all, QUEENS) && (hasFree || all.contains(HASH));
        String queen = QUEENS + (starIsQueen ? STAR : "");
        String free = FREE + (hasFree ? "" : all.contains(HASH) ? HASH : STAR);
        List<Square> queens = new ArrayList<>();
        List<Square> blocked = new ArrayList<>();
        for (int at = 0; at < squares.size(); at++) {
            Square square = new Square(at / n + 1, at % n + 1);
            String symbol = squares.get(at);
            if (!free.contains(symbol) && !(queen + BLOCKED).contains(symbol)) {
                throw new InvalidPuzzleException("row " + square.row() + ", column " + square.column() + " holds "
                        + PlainText.quote(symbol) + "; use Q for a queen, X for a blocked square and . for a free one");
            }
            if (!free.contains(symbol)) {
                (queen.contains(symbol) ? queens : blocked).add(square);
            }
        }
        return new PartialBoard(n, queens, blocked);
    }
}
