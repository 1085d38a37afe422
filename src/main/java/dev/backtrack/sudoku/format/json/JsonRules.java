package dev.backtrack.sudoku.format.json;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.constraints.Diagonal;
import dev.backtrack.sudoku.format.puzzle.CellTokens;
import dev.backtrack.sudoku.format.puzzle.ReadOptions;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.rules.Rules;
import dev.backtrack.text.CellSplitter;
import dev.backtrack.text.PlainText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The {@code rules} object beside a JSON puzzle. It adds to the rules given in the query. */
final class JsonRules {
    private static final int REGION_TEXT_LIMIT = 2000;
    private static final int MAX_INT_DIGITS = 9;
    private static final List<String> KEYS =
            List.of("boxHeight", "boxWidth", "diagonal", "regions", "cages", "constraints");

    private final JsonNode rules;
    private final ReadOptions options;

    JsonRules(JsonNode body, ReadOptions options) {
        this.rules = body.path("rules");
        this.options = options;
        for (String key : KEYS) {
            // Beside the puzzle, "constraints" may be another program's own field, and is named in "ignored".
            if (body.has(key) && !key.equals("constraints")) {
                throw new InvalidPuzzleException(
                        key + " belongs inside \"rules\": {\"rules\": {\"" + key + "\": ...}}");
            }
        }
        for (String key : body.propertyNames()) {
            if (key.equalsIgnoreCase("rules") && !key.equals("rules")) {
                throw new InvalidPuzzleException("write " + PlainText.quote(key) + " as \"rules\"");
            }
        }
        if (body.hasNonNull("rules")) {
            requireObject(rules, "rules", KEYS);
        }
    }

    /** Refuses rules beside a list of puzzles. Each puzzle is read by itself, so they would be silently ignored. */
    static void refuseBesideList(String key) {
        if (key.equals("rules") || (KEYS.contains(key) && !key.equals("constraints"))) {
            throw new InvalidPuzzleException(key + " stands beside the list; give each puzzle its own \"rules\"");
        }
    }

    /** Returns the size of a puzzle that was sent without a grid, from its regions or from cages that cover it. */
    int impliedSize() {
        int size = JsonFields.isSet(rules, "regions")
                ? CellTokens.sizeOf(regionLabels().size())
                : CellTokens.sizeOf((int) JsonConstraints.cages(rules, Rules.classic(Grid.MAX_SIZE)).stream()
                        .flatMap(constraint -> constraint.cells().stream())
                        .distinct()
                        .count());
        if (size == 0) {
            throw new InvalidPuzzleException("the JSON has no \"puzzle\"; it may be left out only with regions, or"
                    + " with cages that cover the grid");
        }
        return size;
    }

    Rules forGrid(int size, @Nullable Rules drawn) {
        Optional<Rules> asked = Optional.ofNullable(options.boxes()).map(boxes -> boxes.apply(size));
        Rules result = blocks(size)
                .or(() -> asked)
                .orElseGet(() -> ReadOptions.CLASSIC.rules().forGrid(size, drawn));
        if (asked.isPresent() && !asked.get().box().equals(result.box())) {
            throw new InvalidPuzzleException("the query and rules give different boxes; leave one out");
        }
        JsonNode diagonal = rules.path("diagonal");
        if (rules.hasNonNull("diagonal") && !diagonal.isBoolean()) {
            throw new InvalidPuzzleException(
                    "rules.diagonal must be true or false, not " + PlainText.quote(diagonal.toString()));
        }
        if (options.diagonal() && diagonal.isBoolean() && !diagonal.asBoolean()) {
            throw new InvalidPuzzleException("diagonal is true in the query and false in rules; leave one out");
        }
        boolean diagonals = (diagonal.isBoolean() && diagonal.asBoolean()) || options.diagonal();
        return result.with(diagonals ? Diagonal.BOTH : List.of()).with(JsonConstraints.read(rules, result));
    }

    private Optional<Rules> blocks(int size) {
        boolean boxed = rules.hasNonNull("boxHeight") || rules.hasNonNull("boxWidth");
        if (JsonFields.isSet(rules, "regions")) {
            List<String> labels = regionLabels();
            if (boxed || labels.size() != size * size) {
                throw new InvalidPuzzleException(
                        boxed
                                ? "regions replace the boxes, so leave out boxHeight and boxWidth"
                                : "rules.regions has " + labels.size() + " cells, but the puzzle has " + size * size);
            }
            return Optional.of(
                    labels.stream()
                                    .allMatch(label -> label.length() <= MAX_INT_DIGITS
                                            && CellSplitter.hasOnly(label, "0123456789"))
                            ? Rules.regions(
                                    size, labels.stream().map(Integer::valueOf).toList())
                            : Rules.regions(size, labels));
        }
        return boxed ? Optional.of(Rules.boxes(size, side("boxHeight"), side("boxWidth"))) : Optional.empty();
    }

    private @Nullable Integer side(String key) {
        return rules.hasNonNull(key) ? integer(rules.path(key), "rules." + key) : null;
    }

    /**
     * Reads each cell's region from rows of labels, a flat list of labels, or strings with one symbol for each cell.
     */
    private List<String> regionLabels() {
        JsonNode regions = rules.path("regions");
        try {
            List<JsonNode> items = regions.path(0).isArray()
                    ? JsonGrid.cellsOfRows(regions)
                    : regions.isArray() ? regions.valueStream().toList() : List.of(regions);
            boolean rowStrings = items.size() <= Grid.MAX_SIZE
                    && items.stream()
                            .allMatch(item -> item.isString()
                                    && item.asString().length() >= Grid.MIN_SIZE
                                    && item.asString().length() < REGION_TEXT_LIMIT);
            return items.stream()
                    .flatMap(item ->
                            rowStrings ? CellSplitter.symbols(item.asString()).stream() : Stream.of(label(item)))
                    .toList();
        } catch (InvalidPuzzleException e) {
            throw new InvalidPuzzleException("in rules.regions, " + e.reason());
        }
    }

    private static String label(JsonNode json) {
        if (JsonFields.isInt(json) || (json.isString() && json.asString().matches("\\w{1,20}"))) {
            return json.isString() ? json.asString() : String.valueOf(json.asInt());
        }
        throw new InvalidPuzzleException(PlainText.quote(json.toString()) + " is no label; use rows of numbers");
    }

    static int integer(JsonNode json, String name) {
        if (!JsonFields.isInt(json)) {
            throw new InvalidPuzzleException(name + " must be a whole number, "
                    + (json.isMissingNode() ? "and is missing" : "not " + PlainText.quote(json.toString())));
        }
        return json.asInt();
    }

    static void requireObject(JsonNode json, String name, List<String> keys) {
        if (!json.isObject()) {
            throw new InvalidPuzzleException(name + " must be an object with the keys " + keys);
        }
        for (String key : json.propertyNames()) {
            if (!keys.contains(key)) {
                throw new InvalidPuzzleException(
                        name + " has the unknown key " + PlainText.quote(key) + "; known are " + keys);
            }
        }
    }
}
