package dev.backtrack.sudoku.format;

import dev.backtrack.sudoku.grid.Grid;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** How a file of JSON holds its puzzles, told from its start. */
enum JsonShape {
    LIST,
    /** A list inside an object. */
    WRAPPED_LIST,
    /** One value after another. */
    VALUES,
    /** Not JSON; or JSON Lines, which are read line by line so that a broken one fails alone. */
    NO_DOCUMENT;

    private static final Pattern OBJECT = Pattern.compile("\\s*+\\{\\s*+([\"'}]|\\w+\\s*+:|//|/\\*|$)");
    private static final Pattern LIST_OF_OBJECTS = Pattern.compile("\\s*+\\[\\s*+\\{\\s*+[\"']");
    private static final Pattern LIST_NAME = Pattern.compile("puzzles|boards|grids|games|data|items|results");

    static JsonShape of(String head) {
        boolean object = OBJECT.matcher(head).lookingAt();
        if (!object && !head.stripLeading().startsWith("[")) {
            return NO_DOCUMENT;
        }
        if (LIST_OF_OBJECTS.matcher(head).lookingAt()) {
            return LIST;
        }
        try (JsonParser probe = JsonText.MAPPER.createParser(head)) {
            probe.nextToken();
            return object ? ofObject(probe, head) : ofArray(probe);
        } catch (JacksonException e) {
            boolean lines =
                    head.lines().filter(line -> !line.isBlank()).limit(2).allMatch(JsonShape::isJsonLine);
            return object && !lines ? VALUES : NO_DOCUMENT;
        }
    }

    static boolean isJsonLine(String line) {
        return OBJECT.matcher(line).lookingAt() && !line.strip().equals("{");
    }

    static boolean namesList(String key) {
        return LIST_NAME.matcher(key).matches();
    }

    /** Whether an element of an array is more than a row. */
    static boolean isWholePuzzle(JsonNode element) {
        if (element.isString()) {
            String text = element.asString();
            int words = text.length() < 36 || text.length() > 2000
                    ? 0
                    : Layout.words(text).size();
            return words == 1 || words > Grid.MAX_SIZE || (words == 9 && text.contains(".") && text.length() > 81);
        }
        JsonNode first = element.path(0);
        return element.isObject()
                || (element.isArray() && element.size() > Grid.MAX_SIZE)
                || first.isArray()
                || (first.isString()
                        && first.asString().length() == element.size()
                        && first.asString().matches(".*[.0].*"));
    }

    private static JsonShape ofObject(JsonParser probe, String head) {
        int firstLine = probe.currentTokenLocation().getLineNr();
        boolean holdsPuzzle = false;
        for (String name = probe.nextName(); name != null; name = probe.nextName()) {
            holdsPuzzle |= JsonPuzzle.NAMES.contains(name);
            if (probe.nextToken() == JsonToken.START_ARRAY && !holdsPuzzle && namesList(name)) {
                return WRAPPED_LIST;
            }
            probe.skipChildren();
        }
        // curl -d @file joins JSON Lines into one.
        boolean joined = head.startsWith("{", (int) probe.currentLocation().getCharOffset());
        return probe.currentTokenLocation().getLineNr() == firstLine && !joined ? NO_DOCUMENT : VALUES;
    }

    /** An array of rows or cells is one grid, which the text reader handles along with any that follow it. */
    private static JsonShape ofArray(JsonParser probe) {
        for (int tried = 0; tried < 3 && probe.nextToken() != JsonToken.END_ARRAY; tried++) {
            if (isWholePuzzle(JsonText.STREAMING.readTree(probe))) {
                return LIST;
            }
        }
        return NO_DOCUMENT;
    }
}
