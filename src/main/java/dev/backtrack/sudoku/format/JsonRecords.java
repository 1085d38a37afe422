package dev.backtrack.sudoku.format;

import dev.backtrack.refusal.InvalidPuzzleException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.JacksonIOException;

/** The puzzles of a JSON document: a list of them, such a list inside an object, or one value after another. */
final class JsonRecords extends Records {

    private final BoundedReader text;
    private final JsonParser parser;
    private final ReadOptions options;
    private final JsonShape shape;
    private boolean inList;

    JsonRecords(JsonShape shape, Reader text, ReadOptions options) {
        this.text = new BoundedReader(text);
        this.parser = JsonText.STREAMING.createParser(this.text);
        this.options = options;
        this.shape = shape;
    }

    @Override
    boolean advance() throws IOException {
        text.startRecord();
        try {
            JsonToken token = parser.nextToken();
            if (token == null) {
                return false;
            }
            if (shape == JsonShape.VALUES || (inList && token != JsonToken.END_ARRAY)) {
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
            return fail(JsonText.broken(e, 1));
        } catch (InvalidPuzzleException e) {
            return fail(e);
        }
    }

    private boolean isListStart() {
        return shape == JsonShape.LIST || JsonShape.namesList(String.valueOf(parser.currentName()));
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
        try (JsonGenerator generator = JsonText.STREAMING.createGenerator(copy)) {
            generator.copyCurrentStructure(parser);
        }
        String value = copy.toString();
        add(new Entry(line, value.length(), () -> JsonPuzzle.read(JsonText.parse(value, line), options)));
    }

    private boolean fail(InvalidPuzzleException cause) {
        add(Entry.failed(parser.currentLocation().getLineNr(), cause.reason() + "; nothing after it was read"));
        return false;
    }
}
