package dev.backtrack.sudoku.format.json;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.format.fpuzzles.Links;
import dev.backtrack.sudoku.format.records.PuzzleNames;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The top-level fields of a puzzle's JSON object: which holds the grid, and which were not used. */
final class JsonFields {
    private static final List<String> PUZZLE_NAMES = List.of("puzzle", "board", "grid");
    private static final List<String> GRID_NAMES = List.of("data", "rows");
    private static final List<String> LINK_NAMES = List.of("link", "url", "payload");

    /**
     * The fields of our own requests and replies. They are never reported as ignored, so a reply can be posted back.
     */
    private static final Set<String> OWN_FIELDS = Set.of(
            ("puzzle board grid rules entries candidates id status solution solutions complete differences conflicts brokenRules count clues"
                            + " seed difficulty rating technique ratingIsLowerBound steps mistakes remaining solved cell line error ignored"
                            + " canonical redundant additions suspects suspectRules")
                    .split(" "));

    private static final int MAX_IGNORED = 100;

    private JsonFields() {}

    static boolean isOwnField(String name) {
        return OWN_FIELDS.contains(name);
    }

    /**
     * Returns the name of the field that holds the puzzle, or null. It tries our own names first. Then it tries the
     * names that data sets use, {@code data} and {@code rows}, if they hold a grid, and last the names of links, if
     * they hold a payload.
     */
    static @Nullable String puzzleName(JsonNode object) {
        List<String> named =
                PUZZLE_NAMES.stream().filter(name -> isSet(object, name)).toList();
        if (!named.isEmpty()) {
            return named.get(0);
        }
        List<String> grids = object.propertyNames().stream()
                .filter(name -> JsonShape.isOneGrid(object.get(name)))
                .toList();
        int likeliest = PuzzleNames.indexIn(grids);
        return likeliest >= 0
                ? grids.get(likeliest)
                : Stream.concat(
                                GRID_NAMES.stream().filter(grids::contains),
                                LINK_NAMES.stream()
                                        .filter(name -> grids.contains(name)
                                                && Links.hasPayload(
                                                        object.get(name).toString())))
                        .findFirst()
                        .orElse(null);
    }

    static void requireOnePuzzle(JsonNode object) {
        if (PUZZLE_NAMES.stream()
                        .filter(name -> isSet(object, name))
                        .map(object::get)
                        .distinct()
                        .count()
                > 1) {
            throw new InvalidPuzzleException(
                    "the JSON has more than one of " + PUZZLE_NAMES + "; keep only the puzzle");
        }
    }

    static List<String> ignored(Stream<String> names, @Nullable String puzzleName) {
        return names.filter(name -> !isOwnField(name) && !name.equals(puzzleName))
                .distinct()
                .limit(MAX_IGNORED)
                .toList();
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
}
