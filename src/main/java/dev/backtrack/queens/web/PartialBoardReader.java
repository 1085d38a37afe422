package dev.backtrack.queens.web;

import dev.backtrack.queens.PartialBoard;
import dev.backtrack.queens.Square;
import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.text.Decoder;
import dev.backtrack.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a board to be completed: JSON with {@code queens}, {@code blocked} or {@code board}, or a board as text. */
final class PartialBoardReader {
    private static final List<String> KEYS = List.of("queens", "blocked", "board");
    /** Enough to list every square of the largest board in both lists. */
    private static final int MAX_TOKENS = 50_000;

    private static final JsonMapper MAPPER = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(10)
                    .maxTokenCount(MAX_TOKENS)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build());
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;|\"']");
    /** A comment, a drawn line, or a title, which has a word of letters that are not squares. */
    private static final Pattern NO_ROW = Pattern.compile("#|//|```|[-+=]*+$(?<=[+=])|.{0,40}[\\p{L}&&[^QqXx]]{2}");

    private final int n;
    private final List<Square> queens = new ArrayList<>();
    private final List<Square> blocked = new ArrayList<>();

    private PartialBoardReader(int n) {
        this.n = n;
    }

    static PartialBoard read(byte[] body, int n) {
        PartialBoardReader reader = new PartialBoardReader(n);
        String text = Decoder.text(body).strip();
        if (text.startsWith("{") || text.startsWith("[")) {
            reader.readJson(parse(text));
        } else if (!text.isEmpty()) {
            reader.readText(text.lines());
        }
        return new PartialBoard(n, reader.queens, reader.blocked);
    }

    private static JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (JacksonException e) {
            throw new InvalidPuzzleException(
                    e.getLocation() == null || e.getLocation().getLineNr() < 1
                            ? "the JSON is too large or too deeply nested for a board"
                            : "the JSON is broken, or repeats a key, at line "
                                    + e.getLocation().getLineNr() + ", column "
                                    + e.getLocation().getColumnNr());
        }
    }

    private void readJson(JsonNode json) {
        for (String key : json.propertyNames()) {
            if (!KEYS.contains(key)) {
                throw new InvalidPuzzleException("the key " + PlainText.quote(key) + " is unknown; use " + KEYS);
            }
        }
        readSquares(json, "queens", queens);
        readSquares(json, "blocked", blocked);
        JsonNode board = json.isArray() ? json : json.path("board");
        if (board.isString()) {
            readText(board.asString().lines());
        } else if (board.isArray() && board.valueStream().allMatch(JsonNode::isString)) {
            // A generated client sends an empty list for a field that was not set.
            if (!board.isEmpty()) {
                readText(board.valueStream().map(JsonNode::asString));
            }
        } else if (!board.isMissingNode() && !board.isNull()) {
            throw new InvalidPuzzleException("board must be a list of rows such as \".Q..\"");
        }
    }

    private void readSquares(JsonNode json, String key, List<Square> squares) {
        if (json.hasNonNull(key) && !json.get(key).isArray()) {
            throw new InvalidPuzzleException(key + " must be a list of cells such as {\"row\":1,\"column\":2}");
        }
        for (JsonNode cell : json.path(key)) {
            if (!isOnBoard(cell.path("row")) || !isOnBoard(cell.path("column"))) {
                throw new InvalidPuzzleException("cell " + (squares.size() + 1) + " of " + key + ", "
                        + PlainText.quote(cell.toString())
                        + ", is no square of the board; write {\"row\":1,\"column\":2}, with numbers from 1 to " + n);
            }
            squares.add(new Square(cell.get("row").asInt(), cell.get("column").asInt()));
        }
    }

    private boolean isOnBoard(JsonNode number) {
        return number.isNumber() && number.canConvertToInt() && number.asInt() >= 1 && number.asInt() <= n;
    }

    private void readText(Stream<String> lines) {
        List<String> rows = lines.filter(line -> !line.isBlank())
                .limit(1000)
                .map(line -> SEPARATORS.matcher(PlainText.normalize(line)).replaceAll(""))
                .filter(row -> !row.isEmpty() && !NO_ROW.matcher(row).lookingAt())
                .toList();
        // curl -d @file drops the line breaks.
        boolean oneLine = rows.size() == 1 && rows.get(0).length() == n * n;
        if (!oneLine && rows.size() != n) {
            throw new InvalidPuzzleException("the board has " + rows.size() + " rows, but n is " + n + "; send " + n
                    + " rows of Q, . and X, or change n in the URL");
        }
        for (int row = 0; row < n; row++) {
            readRow(row + 1, oneLine ? rows.get(0).substring(row * n, (row + 1) * n) : rows.get(row));
        }
    }

    private void readRow(int row, String squares) {
        if (squares.length() != n) {
            throw new InvalidPuzzleException("row " + row + " has " + squares.length() + " squares, expected " + n);
        }
        for (int column = 1; column <= n; column++) {
            switch (squares.charAt(column - 1)) {
                case 'Q', 'q', '♛', '♕' -> queens.add(new Square(row, column));
                case 'X', 'x' -> blocked.add(new Square(row, column));
                case '.', '-', '_' -> {}
                default ->
                    throw new InvalidPuzzleException("row " + row + ", column " + column + " holds "
                            + PlainText.quote(squares.substring(column - 1, column))
                            + "; use Q for a queen, X for a blocked square and . for a free one");
            }
        }
    }
}
