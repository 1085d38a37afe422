package dev.backtrack.sudoku.format.json;

import dev.backtrack.sudoku.format.fpuzzles.Links;
import dev.backtrack.sudoku.format.puzzle.CellTokens;
import dev.backtrack.sudoku.format.puzzle.Symbols;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.text.CellSplitter;
import dev.backtrack.text.CodeScanner;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How a JSON file holds its puzzles, as detected from its start. In the examples, P stands for a puzzle. */
public enum JsonShape {
    /** {@code [P, P]} */
    LIST,
    /** {@code {"puzzles": [P, P]}} or {@code {"puzzles": {"a": P, "b": P}}} */
    WRAPPED,
    /** {@code {"a": P, "b": P}} */
    KEYED,
    /** One value after another. */
    VALUES,
    /** The file is not JSON, or it is JSON Lines, which is read line by line so that a broken line spoils no other. */
    NO_DOCUMENT;

    private static final Set<String> LIST_NAMES =
            Set.of("puzzles", "boards", "grids", "games", "data", "items", "results");

    /** A puzzle in a string is at least a 6x6, and at most a framed 25x25. */
    private static final int SHORTEST_PUZZLE = 36;

    private static final int LONGEST_PUZZLE = 2000;

    /** This many elements of an array are examined, since the first may be a bad record. */
    private static final int ELEMENTS_EXAMINED = 3;

    public static JsonShape of(String head) {
        boolean object = CodeScanner.startsJsonObject(head);
        String start = head.stripLeading();
        if (!object && !start.startsWith("[")) {
            return NO_DOCUMENT;
        }
        if (!object && CodeScanner.startsJsonObject(start.substring(1))) {
            return LIST;
        }
        try (JsonParser probe = JsonText.STREAMING.createParser(head)) {
            probe.nextToken();
            return object ? ofObject(probe, head) : ofArray(probe);
        } catch (JacksonException e) {
            return object
                            && !head.lines()
                                    .filter(line -> !line.isBlank())
                                    .limit(2)
                                    .allMatch(JsonLine::startsObject)
                    ? VALUES
                    : NO_DOCUMENT;
        }
    }

    static boolean isListName(String key) {
        return LIST_NAMES.contains(key);
    }

    /** Whether a value is a collection of puzzles, and not a single puzzle. */
    static boolean isCollection(JsonNode json) {
        return json.isObject()
                ? JsonFields.puzzleName(json) == null
                        && (json.propertyNames().stream().anyMatch(JsonShape::isListName) || isKeyed(json))
                : isWholePuzzle(json.path(0));
    }

    /** Whether an element of an array is a whole puzzle, and not a row or a cell. */
    static boolean isWholePuzzle(JsonNode json) {
        if (json.isString()) {
            String text = json.asString();
            if (Links.isLink(text)) {
                return true;
            }
            int words = text.length() < SHORTEST_PUZZLE || text.length() > LONGEST_PUZZLE
                    ? 0
                    : CellSplitter.words(text).size();
            boolean rowWords =
                    words == CellTokens.CLASSIC_SIZE && text.contains(".") && text.length() > CellTokens.CLASSIC_CELLS;
            return words == 1 || words > Grid.MAX_SIZE || rowWords || CodeScanner.startsJsonObject(text);
        }
        JsonNode first = json.path(0);
        boolean rowStrings = first.isString()
                && first.asString().length() == json.size()
                && CellSplitter.hasAny(first.asString(), ".0");
        return json.isObject() || (json.isArray() && json.size() > Grid.MAX_SIZE) || first.isArray() || rowStrings;
    }

    /** Whether a value can only be one grid: a text, a flat square of cells, or a square of rows. */
    static boolean isOneGrid(JsonNode json) {
        if (json.isString()) {
            return Symbols.countCells(json.asString()) >= Grid.MIN_SIZE * Grid.MIN_SIZE
                    || Links.hasPayload(json.asString());
        }
        boolean cells = CellTokens.sizeOf(json.size()) > 0
                && json.valueStream()
                        .allMatch(cell -> cell.isValueNode()
                                && (!cell.isString() || cell.asString().length() <= 2));
        boolean rows = CellTokens.isSize(json.size())
                && json.valueStream().noneMatch(JsonShape::isWholePuzzle)
                && json.valueStream()
                                .filter(row -> json.size()
                                        == (row.isString()
                                                ? CellSplitter.symbols(row.asString())
                                                        .size()
                                                : row.size()))
                                .count()
                        > json.size() / 2;
        return json.isArray() && (cells || rows);
    }

    /** Whether an object maps ids to puzzles: most of its values are puzzles, and no key is one of our own fields. */
    private static boolean isKeyed(JsonNode object) {
        long puzzles = object.valueStream()
                .filter(value -> value.isObject() ? JsonFields.puzzleName(value) != null : isOneGrid(value))
                .count();
        return 2 * puzzles > object.size() && object.propertyNames().stream().noneMatch(JsonFields::isOwnField);
    }

    /**
     * Judges an object by the fields that fit completely into the head of the file. The head may end in the middle of a
     * long collection, so a parse error is tolerated once a collection has been recognised.
     */
    private static JsonShape ofObject(JsonParser probe, String head) {
        int firstLine = probe.currentTokenLocation().getLineNr();
        ObjectNode seen = JsonText.MAPPER.createObjectNode();
        String name = null;
        try {
            for (name = probe.nextName(); name != null; name = probe.nextName()) {
                probe.nextToken();
                seen.set(name, JsonText.STREAMING.readTree(probe));
            }
        } catch (JacksonException cutOrBroken) {
            if (name != null && !seen.has(name) && isListName(name)) {
                seen.putArray(name);
            }
            if (!isCollection(seen)) {
                throw cutOrBroken;
            }
        }
        if (isCollection(seen)) {
            return seen.propertyNames().stream().anyMatch(JsonShape::isListName) ? WRAPPED : KEYED;
        }
        // curl -d @file joins JSON Lines into one.
        boolean joined = head.startsWith("{", (int) probe.currentLocation().getCharOffset());
        return probe.currentTokenLocation().getLineNr() == firstLine && !joined ? NO_DOCUMENT : VALUES;
    }

    /** An array of rows or cells is one grid. It is left to the text reader, which also reads any grids after it. */
    private static JsonShape ofArray(JsonParser probe) {
        for (int tried = 0; tried < ELEMENTS_EXAMINED && probe.nextToken() != JsonToken.END_ARRAY; tried++) {
            if (isWholePuzzle(JsonText.STREAMING.readTree(probe))) {
                return LIST;
            }
        }
        return NO_DOCUMENT;
    }
}
