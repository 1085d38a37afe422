package dev.backtrack.sudoku.format;

import static java.util.stream.Collectors.joining;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.text.PlainText;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** One puzzle from JSON: {@code {"puzzle": P}} or P alone, where P is a text, a flat array or an array of rows. */
final class JsonPuzzle {
    static final List<String> NAMES = List.of("puzzle", "board", "grid");

    private JsonPuzzle() {}

    static Submission read(JsonNode json, ReadOptions options) {
        if (!json.isObject()) {
            return readGrid(json, options);
        }
        List<JsonNode> grids = NAMES.stream()
                .filter(name -> isSet(json, name))
                .map(json::get)
                .distinct()
                .toList();
        if (grids.size() > 1) {
            throw new InvalidPuzzleException("the JSON has more than one of " + NAMES + "; keep only the puzzle");
        }
        JsonRules rules = new JsonRules(json, options);
        ReadOptions ruled = options.withRules(rules::forSize);
        Submission grid = grids.isEmpty()
                ? ruled.submission(Grid.empty(rules.impliedSize()), null, Alphabet.NUMBERS)
                : readGrid(grids.get(0), ruled);
        return new Submission(grid.puzzle(), grid.alphabet(), json);
    }

    static Submission readGrid(JsonNode json, ReadOptions options) {
        if (json.isString()) {
            String text = json.asString();
            return JsonText.asOnePuzzle(text)
                    .filter(JsonNode::isArray)
                    .map(array -> readGrid(array, options))
                    .orElseGet(() -> PuzzleReader.readText(text, options));
        }
        if (!json.isArray() || json.isEmpty()) {
            throw new InvalidPuzzleException("a puzzle is a string, an array of cells or an array of rows, not "
                    + PlainText.quote(json.toString()));
        }
        if (json.get(0).isArray()) {
            return readCells(json.size(), cellsOfRows(json), options);
        }
        if (json.valueStream().allMatch(row -> row.isString() && row.asString().length() >= Grid.MIN_SIZE)
                && json.size() <= 2 * Grid.MAX_SIZE + 1) {
            return PuzzleReader.readText(
                    json.valueStream().map(JsonNode::asString).collect(joining("\n")), options);
        }
        int size = Sheet.sizeOf(json.size());
        if (size == 0) {
            throw new InvalidPuzzleException(
                    "the array has " + json.size() + " cells, expected 81 (or the square of another size)");
        }
        return readCells(size, json.valueStream().toList(), options);
    }

    /** The cells of a square array of arrays. */
    static List<JsonNode> cellsOfRows(JsonNode rows) {
        int size = rows.size();
        if (rows.valueStream().allMatch(row -> row.size() == rows.path(0).size())
                && size != 9
                && rows.path(0).size() != size) {
            throw new InvalidPuzzleException(
                    "the grid has " + size + " rows of " + rows.path(0).size() + " cells, but must be square");
        }
        for (int row = 0; row < size; row++) {
            if (!rows.get(row).isArray() || rows.get(row).size() != size) {
                throw new InvalidPuzzleException(
                        "row " + (row + 1) + " has " + rows.get(row).size() + " cells, expected " + size);
            }
        }
        if (!Sheet.isSize(size)) {
            throw new InvalidPuzzleException("the grid has " + size + " rows; sizes run from 4 to 25");
        }
        return rows.valueStream().flatMap(JsonNode::valueStream).toList();
    }

    /** A generated client sends an empty list for a field that was not set. */
    static boolean isSet(JsonNode json, String name) {
        return json.hasNonNull(name)
                && !(json.get(name).isArray() && json.get(name).isEmpty());
    }

    /** Whether this is a whole number that an int holds, however it is written. */
    static boolean isInt(JsonNode json) {
        return json.isNumber() && json.canConvertToInt();
    }

    private static Submission readCells(int size, List<JsonNode> json, ReadOptions options) {
        List<String> cells = IntStream.range(0, json.size())
                .mapToObj(cell -> text(json.get(cell), cell, size))
                .toList();
        boolean numbers = json.stream().noneMatch(JsonNode::isString);
        return new Sheet(size, cells, true, row -> "row " + (row + 1))
                .read(numbers && !mixesZeroWithBlanks(json, size) ? options.withAlphabet(Alphabet.NUMBERS) : options);
    }

    /** Above size 9, a 0 beside -1 or null may be a value. */
    private static boolean mixesZeroWithBlanks(List<JsonNode> cells, int size) {
        return size > 9 && cells.stream().anyMatch(cell -> cell.isNull() || cell.asInt() < 0);
    }

    private static String text(JsonNode json, int cell, int size) {
        if (json.isString()) {
            return Sheet.bare(PlainText.normalize(json.asString()).strip());
        }
        if (json.isNull() || (isInt(json) && json.asInt() >= -1 && json.asInt() <= size)) {
            return json.isNull() || json.asInt() < 0 ? "." : String.valueOf(json.asInt());
        }
        throw new InvalidPuzzleException("row " + (cell / size + 1) + ", column " + (cell % size + 1) + " holds "
                + PlainText.quote(json.toString()) + "; expected 1 to " + size + ", or 0 for a blank");
    }
}
