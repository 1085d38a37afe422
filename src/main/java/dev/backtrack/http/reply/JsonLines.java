package dev.backtrack.http.reply;

import java.io.IOException;
import java.io.OutputStream;
import org.springframework.stereotype.Component;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Writes values as JSON, one to a line. Streams and errors need this, because they bypass the message converters. */
@Component
public final class JsonLines {
    private final ObjectWriter writer;

    JsonLines(JsonMapper mapper) {
        writer = mapper.writer()
                .without(SerializationFeature.INDENT_OUTPUT)
                .without(StreamWriteFeature.AUTO_CLOSE_TARGET);
    }

    public void write(Object value, OutputStream out) throws IOException {
        writer.writeValue(out, value);
        out.write('\n');
    }
}
