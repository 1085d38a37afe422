package dev.backtrack.sudoku.format.json;

import static java.util.stream.Collectors.joining;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.format.fpuzzles.FPuzzle;
import dev.backtrack.sudoku.format.fpuzzles.Links;
import dev.backtrack.sudoku.format.fpuzzles.OtherFormats;
import dev.backtrack.sudoku.format.puzzle.Alphabet;
import dev.backtrack.sudoku.format.puzzle.CellTokens;
import dev.backtrack.sudoku.format.puzzle.ReadOptions;
import dev.backtrack.sudoku.format.puzzle.Submission;
import dev.backtrack.sudoku.format.puzzle.Symbols;
import dev.backtrack.sudoku.format.records.ReadContext;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.rules.Puzzle;
import dev.backtrack.text.PlainText;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One puzzle from JSON: {@code {"puzzle": P}} or P alone, where P is a text, a flat array, an array of rows or f-puzzles JSON. */
public final class JsonPuzzle {
    /** The fields of ours that may stand among the keys of f-puzzles JSON. */
    private static final Set<String> OWN_FIELDS_IN_F_PUZZLES = Set.of("id", "rules", "entries", "candidates");

    private static final int MAX_KEYS_IN_REFUSAL = 5;

    private JsonPuzzle() {}

    public static Submission read(JsonNode json, ReadContext context) {
        return read(json, List.of(), context);
    }

    /** {@code wrapperFields} names the fields that stood beside the list that holds this puzzle. */
    static Submission read(JsonNode json, List<String> wrapperFields, ReadContext context) {
        String name = json.isObject() ? JsonFields.puzzleName(json) : null;
        Submission grid = json.isObject() ? readWithRules(json, name, context) : readGrid(json, context);
        List<String> unused = Stream.of(
                        wrapperFields,
                        FPuzzle.isFPuzzle(json) ? List.<String>of() : json.propertyNames(),
                        grid.ignored())
                .flatMap(Collection::stream)
                .toList();
        Puzzle puzzle = grid.puzzle();
        // Only these fields are kept, so that the rest of a large body can be collected.
        JsonNode entries = JsonFields.isSet(json, "entries") ? json.get("entries") : null;
        JsonNode candidates = JsonFields.isSet(json, "candidates") ? json.get("candidates") : null;
        return new Submission(
                puzzle,
                grid.alphabet(),
                entries == null ? grid.entries() : meter -> entries(entries, grid, context.withMeter(meter)),
                candidates == null ? grid.candidates() : () -> candidates(candidates, puzzle.size()),
                JsonFields.ignored(unused.stream(), name));
    }

    /** The cells of a square array of arrays. */
    static List<JsonNode> cellsOfRows(JsonNode rows) {
        int size = rows.size();
        int width = rows.path(0).size();
        if (size != CellTokens.CLASSIC_SIZE
                && width != size
                && rows.valueStream().allMatch(row -> row.size() == width)) {
            throw new InvalidPuzzleException(
                    "the grid has " + size + " rows of " + width + " cells, but must be square");
        }
        for (int row = 0; row < size; row++) {
            if (!rows.get(row).isArray() || rows.get(row).size() != size) {
                throw new InvalidPuzzleException(
                        "row " + (row + 1) + " has " + rows.get(row).size() + " cells, expected " + size);
            }
        }
        if (!CellTokens.isSize(size)) {
            throw new InvalidPuzzleException("the grid has " + size + " rows; sizes run from 4 to 25");
        }
        return rows.valueStream().flatMap(JsonNode::valueStream).toList();
    }

    private static Submission readWithRules(JsonNode json, @Nullable String name, ReadContext context) {
        if (name == null || json.get(name).isObject()) {
            OtherFormats.refuseIfRecognised(json);
        }
        JsonFields.requireOnePuzzle(json);
        JsonRules rules = new JsonRules(json, context.options());
        ReadOptions ruled = context.options().withRules(rules::forGrid);
        if (FPuzzle.isFPuzzle(json)) {
            return FPuzzle.read(json, OWN_FIELDS_IN_F_PUZZLES, context.withOptions(ruled));
        }
        if (name == null && !json.hasNonNull("rules")) {
            String keys = json.propertyNames().stream()
                    .limit(MAX_KEYS_IN_REFUSAL)
                    .map(PlainText::quote)
                    .collect(joining(", "));
            throw new InvalidPuzzleException("the JSON has no \"puzzle\""
                    + (keys.isEmpty() ? "" : " among its keys " + keys) + "; send {\"puzzle\": ...}");
        }
        return name == null
                ? ruled.submission(Grid.empty(rules.impliedSize()), null, null, Alphabet.NUMBERS)
                : readGrid(json.get(name), context.withOptions(ruled));
    }

    private static Submission readGrid(JsonNode json, ReadContext context) {
        if (FPuzzle.isFPuzzle(json)) {
            return FPuzzle.read(json, Set.of(), context);
        }
        OtherFormats.refuseIfRecognised(json);
        if (json.isString()) {
            return JsonText.asOnePuzzle(json.asString())
                    .filter(inner -> inner.isArray() || FPuzzle.isFPuzzle(inner))
                    .map(inner -> readGrid(inner, context))
                    .orElseGet(() -> context.readText(json.asString()));
        }
        if (!json.isArray() || json.isEmpty()) {
            throw new InvalidPuzzleException("a puzzle is a string, an array of cells or an array of rows, not "
                    + PlainText.quote(json.toString()));
        }
        if (json.size() <= 2 * Grid.MAX_SIZE + 1
                && json.valueStream()
                        .allMatch(row -> row.isString() && row.asString().length() >= Grid.MIN_SIZE)) {
            return context.readText(json.valueStream().map(JsonNode::asString).collect(joining("\n")));
        }
        List<JsonNode> values =
                json.get(0).isArray() ? cellsOfRows(json) : json.valueStream().toList();
        int size = CellTokens.sizeOf(values.size());
        if (size == 0) {
            throw new InvalidPuzzleException(
                    "the array has " + json.size() + " cells, expected 81 (or the square of another size)");
        }
        List<String> cells = IntStream.range(0, values.size())
                .mapToObj(cell -> text(values.get(cell), cell, size))
                .toList();
        // Numbers need no alphabet, unless a 0 beside -1 or null may be a value.
        boolean numbers =
                values.stream().noneMatch(JsonNode::isString) && !(cells.contains(".") && cells.contains("0"));
        return new CellTokens(size, cells, true, null, row -> "row " + (row + 1))
                .read(numbers ? context.options().withAlphabet(Alphabet.NUMBERS) : context.options());
    }

    private static String text(JsonNode json, int cell, int size) {
        boolean missing = json.isNull() || (json.isDouble() && Double.isNaN(json.asDouble()));
        if (json.isString()) {
            return json.asString().equals("NaN")
                    ? "."
                    : Symbols.undecorated(PlainText.normalize(json.asString()).strip());
        }
        if (missing || (JsonFields.isInt(json) && json.asInt() >= -1 && json.asInt() <= size)) {
            return missing || json.asInt() < 0 ? "." : String.valueOf(json.asInt());
        }
        throw new InvalidPuzzleException("row " + (cell / size + 1) + ", column " + (cell % size + 1) + " holds "
                + PlainText.quote(json.toString()) + "; expected 1 to " + size + ", or 0 for a blank");
    }

    private static Grid entries(JsonNode json, Submission sent, ReadContext context) {
        ReadOptions samePuzzle = ReadOptions.CLASSIC
                .withAlphabet(sent.alphabet())
                .withRules((size, drawn) -> sent.puzzle().rules());
        try {
            if (json.isObject() || (json.isString() && Links.isLink(json.asString()))) {
                throw new InvalidPuzzleException("a player's digits are not read from f-puzzles; send them as a grid");
            }
            Puzzle read = readGrid(json, context.withOptions(samePuzzle)).puzzle();
            if (read.hasMarks()) {
                throw new InvalidPuzzleException("a cell holds several digits; send pencil marks as candidates");
            }
            return read.givens();
        } catch (InvalidPuzzleException e) {
            throw new InvalidPuzzleException("in entries, " + e.reason());
        }
    }

    private static int[] candidates(JsonNode rows, int size) {
        if (!rows.isArray()
                || rows.size() != size
                || rows.valueStream().anyMatch(row -> !row.isArray() || row.size() != size)) {
            throw new InvalidPuzzleException("candidates must be " + size + " rows of " + size + " lists of digits");
        }
        return IntStream.range(0, size * size)
                .map(cell -> marks(rows.get(cell / size).get(cell % size), Cell.at(cell, size), size))
                .toArray();
    }

    private static int marks(JsonNode list, Cell cell, int size) {
        if (!(list.isArray() || list.isNull())
                || !list.valueStream()
                        .allMatch(mark -> JsonFields.isInt(mark) && mark.asInt() >= 1 && mark.asInt() <= size)) {
            throw new InvalidPuzzleException("in candidates, row " + cell.row() + ", column " + cell.column()
                    + " holds " + PlainText.quote(list.toString()) + "; expected a list of digits from 1 to " + size);
        }
        return list.valueStream().mapToInt(mark -> Digits.of(mark.asInt())).reduce(0, (a, b) -> a | b);
    }
}
