package dev.backtrack.queens.format;

import dev.backtrack.queens.complete.PartialBoard;
import dev.backtrack.queens.complete.Square;
import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.search.Meter;
import dev.backtrack.text.CodeScanner;
import dev.backtrack.text.Decoder;
import dev.backtrack.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a board to be completed: JSON with {@code queens}, {@code blocked}, {@code columns} or {@code board}, or text. */
public final class BoardReader {
    /** A board as it was read, and the JSON fields beside it that were not used. */
    public record Sent(PartialBoard board, List<String> ignored) {}

    private static final List<String> KEYS = List.of("queens", "blocked", "board", "columns");

    /** The other fields of our replies, which are never reported as ignored, so that a reply can be posted back. */
    private static final Set<String> REPLY_KEYS =
            Set.of("status", "n", "solutions", "complete", "conflicts", "count", "next", "ignored");

    /** Enough to list every square of the largest board in both lists. */
    private static final int MAX_TOKENS = 50_000;

    private static final int MAX_IGNORED = 100;
    private static final int WORK_PER_BYTE = 20;
    private static final int HEAP_PER_BYTE = 8;
    private static final JsonMapper MAPPER = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(10)
                    .maxTokenCount(MAX_TOKENS)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build());

    private final int n;
    private final Meter meter;
    private final List<Square> queens = new ArrayList<>();
    private final List<Square> blocked = new ArrayList<>();

    private BoardReader(int n, Meter meter) {
        this.n = n;
        this.meter = meter;
    }

    public static Sent read(byte[] body, int n, Meter meter) {
        meter.reserveHeap((long) HEAP_PER_BYTE * body.length);
        meter.charge((long) WORK_PER_BYTE * body.length);
        BoardReader reader = new BoardReader(n, meter);
        String text = Decoder.text(body);
        List<String> ignored = List.of();
        if (CodeScanner.startsJsonObject(text)) {
            ignored = reader.readObject(parse(text));
        } else if (!text.isBlank()) {
            reader.readText(text.lines());
        }
        return new Sent(new PartialBoard(n, reader.queens, reader.blocked), ignored);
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

    /** Returns the keys that were not used. If no key was used, the body is refused and not taken for an empty board. */
    private List<String> readObject(JsonNode json) {
        if (!json.isEmpty() && KEYS.stream().noneMatch(json::has)) {
            throw new InvalidPuzzleException("the key "
                    + PlainText.quote(json.propertyNames().iterator().next()) + " holds no board; use one of " + KEYS);
        }
        readSquares(json, "queens", queens);
        readSquares(json, "blocked", blocked);
        JsonNode board = json.path("board");
        readBoard(board);
        // In a reply that is posted back, the lists under columns are its solutions, and the board is the input.
        JsonNode columns = json.path("columns");
        if (json.hasNonNull("columns")
                && !(columns.isArray() && (columns.isEmpty() || (columns.get(0).isArray() && !board.isEmpty())))) {
            readColumns(columns.size() == 1 && columns.path(0).isArray() ? columns.get(0) : columns);
        }
        return json.propertyNames().stream()
                .filter(key -> !KEYS.contains(key) && !REPLY_KEYS.contains(key))
                .limit(MAX_IGNORED)
                .toList();
    }

    /** A generated client sends an empty list for a field that was not set. */
    private void readBoard(JsonNode board) {
        if (board.isString()) {
            readText(board.asString().lines());
        } else if (board.isArray() && !board.isEmpty()) {
            readText(
                    board.get(0).isNumber()
                            ? Stream.of(board.toString())
                            : board.valueStream().map(row -> row.isString() ? row.asString() : row.toString()));
        } else if (!board.isArray() && !board.isMissingNode() && !board.isNull()) {
            throw new InvalidPuzzleException("board must be a list of rows such as \".Q..\"");
        }
    }

    private void readColumns(JsonNode columns) {
        if (!columns.isArray()
                || columns.size() != n
                || !columns.valueStream().allMatch(column -> isWithin(column, 0))) {
            throw new InvalidPuzzleException(
                    "columns must be one list of " + n + " numbers from 1 to " + n + ", with 0 for an empty row");
        }
        IntStream.range(0, n)
                .filter(row -> columns.get(row).asInt() > 0)
                .forEach(row -> queens.add(new Square(row + 1, columns.get(row).asInt())));
    }

    private void readSquares(JsonNode json, String key, List<Square> squares) {
        if (json.hasNonNull(key) && !json.get(key).isArray()) {
            throw new InvalidPuzzleException(key + " must be a list of cells such as {\"row\":1,\"column\":2}");
        }
        for (JsonNode cell : json.path(key)) {
            if (!isWithin(cell.path("row"), 1) || !isWithin(cell.path("column"), 1)) {
                throw new InvalidPuzzleException("cell " + (squares.size() + 1) + " of " + key + ", "
                        + PlainText.quote(cell.toString())
                        + ", is no square of the board; write {\"row\":1,\"column\":2}, with numbers from 1 to " + n);
            }
            squares.add(new Square(cell.get("row").asInt(), cell.get("column").asInt()));
        }
    }

    private boolean isWithin(JsonNode number, int least) {
        return number.isNumber() && number.canConvertToInt() && number.asInt() >= least && number.asInt() <= n;
    }

    private void readText(Stream<String> lines) {
        PartialBoard drawn = new BoardText(n, meter).read(lines);
        queens.addAll(drawn.queens());
        blocked.addAll(drawn.blocked());
    }
}
