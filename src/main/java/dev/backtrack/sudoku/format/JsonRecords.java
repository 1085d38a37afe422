package dev.backtrack.sudoku.format;

import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.text.InvalidPuzzleException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The puzzles of a JSON document: a list of them, such a list inside an object, or one value after another. */
final class JsonRecords extends Records {
    private static final int MAX_DEPTH = 20;
    /** Twice the values of a 25x25 grid with every pencil mark. */
    private static final int MAX_TOKENS = 40_000;

    static final JsonMapper MAPPER = mapper(MAX_TOKENS);
    private static final JsonMapper STREAMING = mapper(-1);

    private static final Pattern OBJECT = Pattern.compile("\\s*+\\{\\s*+([\"'}]|\\w+\\s*+:|//|/\\*|$)");
    private static final Pattern LIST_OF_OBJECTS = Pattern.compile("\\s*+\\[\\s*+\\{\\s*+[\"']");
    private static final Pattern LIST_NAME = Pattern.compile("puzzles|boards|grids|games|data|items|results");

    private final BoundedReader text;
    private final JsonParser parser;
    private final ReadOptions options;
    private final Shape shape;
    private boolean inList;

    private enum Shape {
        LIST,
        WRAPPED_LIST,
        VALUES,
        NO_DOCUMENT
    }

    JsonRecords(String head, Reader text, ReadOptions options) {
        this.text = new BoundedReader(text);
        this.parser = STREAMING.createParser(this.text);
        this.options = options;
        this.shape = shapeOf(head);
    }

    /** False for JSON Lines, which are read line by line so that a broken one fails alone. */
    static boolean isDocument(String head) {
        return shapeOf(head) != Shape.NO_DOCUMENT;
    }

    static boolean isJsonLine(String line) {
        return OBJECT.matcher(line).lookingAt() && !line.strip().equals("{");
    }

    /** The text as JSON, if it is one value and that is no collection. Printed arrays are left to the text reader. */
    static Optional<JsonNode> asOnePuzzle(String text) {
        String start = text.stripLeading();
        if (start.isEmpty() || "{[\"".indexOf(start.charAt(0)) < 0) {
            return Optional.empty();
        }
        try {
            JsonNode json = MAPPER.readTree(text);
            boolean wrapper = JsonPuzzle.NAMES.stream().noneMatch(json::has)
                    && json.propertyNames().stream().anyMatch(LIST_NAME.asMatchPredicate());
            return wrapper || isWholePuzzle(json.path(0)) ? Optional.empty() : Optional.of(json);
        } catch (JacksonException e) {
            if (start.startsWith("[".repeat(MAX_DEPTH))) {
                throw broken(e, 1);
            }
            return Optional.empty();
        }
    }

    static JsonNode parse(String text, long firstLine) {
        try {
            return MAPPER.readTree(text);
        } catch (JacksonException e) {
            throw broken(e, firstLine);
        }
    }

    @Override
    boolean advance() throws IOException {
        text.startRecord();
        try {
            JsonToken token = parser.nextToken();
            if (token == null) {
                return false;
            }
            if (shape == Shape.VALUES || (inList && token != JsonToken.END_ARRAY)) {
                addValue();
            } else if (token == JsonToken.START_ARRAY && isListStart()) {
                inList = true;
            } else {
                inList = false;
                skipUnlessWrapper(token);
            }
            return true;
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (JacksonException e) {
            return fail(broken(e, 1));
        } catch (InvalidPuzzleException e) {
            return fail(e);
        }
    }

    private boolean isListStart() {
        return shape == Shape.LIST
                || LIST_NAME.matcher(String.valueOf(parser.currentName())).matches();
    }

    private void skipUnlessWrapper(JsonToken token) {
        if (token == JsonToken.PROPERTY_NAME) {
            JsonRules.refuseBesideList(parser.currentName());
        } else if (parser.streamReadContext().getNestingDepth() > 1) {
            parser.skipChildren();
        }
    }

    /** Copies the value as text, so that it is the worker, with its limit on tokens, that builds a tree. */
    private void addValue() {
        long line = parser.currentTokenLocation().getLineNr();
        StringWriter copy = new StringWriter();
        try (JsonGenerator generator = STREAMING.createGenerator(copy)) {
            generator.copyCurrentStructure(parser);
        }
        String value = copy.toString();
        add(new Entry(line, value.length(), () -> JsonPuzzle.read(parse(value, line), options)));
    }

    private boolean fail(InvalidPuzzleException cause) {
        add(Entry.failed(parser.currentLocation().getLineNr(), cause.reason() + "; nothing after it was read"));
        return false;
    }

    private static Shape shapeOf(String head) {
        boolean object = OBJECT.matcher(head).lookingAt();
        if (!object && !head.stripLeading().startsWith("[")) {
            return Shape.NO_DOCUMENT;
        }
        if (LIST_OF_OBJECTS.matcher(head).lookingAt()) {
            return Shape.LIST;
        }
        try (JsonParser probe = MAPPER.createParser(head)) {
            probe.nextToken();
            return object ? shapeOfObject(probe) : shapeOfArray(probe);
        } catch (JacksonException e) {
            boolean lines =
                    head.lines().filter(line -> !line.isBlank()).limit(2).allMatch(JsonRecords::isJsonLine);
            return object && !lines ? Shape.VALUES : Shape.NO_DOCUMENT;
        }
    }

    private static Shape shapeOfObject(JsonParser probe) {
        int firstLine = probe.currentTokenLocation().getLineNr();
        boolean holdsPuzzle = false;
        for (String name = probe.nextName(); name != null; name = probe.nextName()) {
            holdsPuzzle |= JsonPuzzle.NAMES.contains(name);
            if (probe.nextToken() == JsonToken.START_ARRAY
                    && !holdsPuzzle
                    && LIST_NAME.matcher(name).matches()) {
                return Shape.WRAPPED_LIST;
            }
            probe.skipChildren();
        }
        return probe.currentTokenLocation().getLineNr() == firstLine ? Shape.NO_DOCUMENT : Shape.VALUES;
    }

    /** An array of rows or cells is one grid, which the text reader handles along with any that follow it. */
    private static Shape shapeOfArray(JsonParser probe) {
        for (int tried = 0; tried < 3 && probe.nextToken() != JsonToken.END_ARRAY; tried++) {
            if (isWholePuzzle(STREAMING.readTree(probe))) {
                return Shape.LIST;
            }
        }
        return Shape.NO_DOCUMENT;
    }

    /** Whether an element of an array is more than a row. */
    private static boolean isWholePuzzle(JsonNode element) {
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

    private static InvalidPuzzleException broken(JacksonException e, long firstLine) {
        if (e instanceof StreamConstraintsException) {
            return new InvalidPuzzleException("the JSON is too large for one puzzle: it may nest " + MAX_DEPTH
                    + " deep, with up to " + MAX_TOKENS + " values of ordinary length");
        }
        TokenStreamLocation at = e.getLocation();
        String place =
                at == null ? "" : " at line " + (firstLine - 1 + at.getLineNr()) + ", column " + at.getColumnNr();
        String message = String.valueOf(e.getOriginalMessage());
        String cause = message.startsWith("Duplicate")
                ? "a key stands twice"
                : message.contains("end-of-input") ? "it ends too early" : "check the quotes, commas and brackets";
        return new InvalidPuzzleException("the JSON is broken" + place + ": " + cause);
    }

    private static JsonMapper mapper(long maxTokens) {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MAX_DEPTH)
                        .maxTokenCount(maxTokens)
                        .build())
                .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_SINGLE_QUOTES)
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
                .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
                .configure(StreamReadFeature.STRICT_DUPLICATE_DETECTION, maxTokens > 0)
                .build();
        return JsonMapper.builder(factory)
                .configure(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, maxTokens > 0)
                .build();
    }
}
