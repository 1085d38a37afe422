package dev.backtrack.sudoku.format.json;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.format.records.BoundedReader;
import dev.backtrack.sudoku.format.records.PuzzleRecord;
import dev.backtrack.sudoku.format.records.ReadContext;
import dev.backtrack.sudoku.format.records.Records;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.JacksonIOException;

/** The puzzles of a JSON document, in any {@link JsonShape}. */
public final class JsonRecords extends Records {
    private static final int WORK_PER_NAME = 100;

    private final BoundedReader text;
    private final JsonParser parser;
    private final ReadContext context;
    private final JsonShape shape;

    /** The fields seen so far beside the list of puzzles. Each record reports them as ignored. */
    private List<String> wrapperFields = List.of();

    private boolean inCollection;

    public JsonRecords(JsonShape shape, Reader text, ReadContext context) {
        this.text = new BoundedReader(text, context.meter());
        this.parser = JsonText.STREAMING.createParser(this.text);
        this.context = context;
        this.shape = shape;
    }

    @Override
    protected boolean advance() throws IOException {
        text.startRecord();
        try {
            JsonToken token = parser.nextToken();
            if (token == JsonToken.PROPERTY_NAME) {
                visitName(parser.currentName());
            } else if (token != null && (shape == JsonShape.VALUES || (inCollection && !token.isStructEnd()))) {
                addValue();
            } else if (token != null) {
                int depth = parser.streamReadContext().getNestingDepth();
                inCollection = token.isStructStart()
                        && (shape != JsonShape.WRAPPED
                                || (depth == 2 && JsonShape.isListName(String.valueOf(parser.currentName()))));
                if (!inCollection && depth > 1) {
                    parser.skipChildren();
                }
            }
            return token != null;
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (JacksonException e) {
            return fail(JsonText.refusalFor(e, 1));
        } catch (InvalidPuzzleException e) {
            return fail(e);
        }
    }

    private void visitName(String name) {
        context.meter().charge(WORK_PER_NAME * (wrapperFields.size() + 1L));
        JsonRules.refuseBesideList(name);
        if (!inCollection && !JsonShape.isListName(name)) {
            wrapperFields = JsonFields.ignored(Stream.concat(wrapperFields.stream(), Stream.of(name)), null);
        }
    }

    private void addValue() {
        long line = parser.currentTokenLocation().getLineNr();
        String key = shape == JsonShape.VALUES ? null : parser.currentName();
        StringWriter copy = new StringWriter();
        try (JsonGenerator generator = JsonText.STREAMING.createGenerator(copy)) {
            generator.copyCurrentStructure(parser);
        }
        add(JsonLine.record(copy.toString(), line, wrapperFields, context).withId(key));
    }

    private boolean fail(InvalidPuzzleException cause) {
        add(PuzzleRecord.failed(parser.currentLocation().getLineNr(), cause.reason() + "; nothing after it was read"));
        return false;
    }
}
