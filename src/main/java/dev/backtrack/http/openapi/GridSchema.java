package dev.backtrack.http.openapi;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.ArraySchema;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import java.util.List;
import java.util.Objects;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.stereotype.Component;

/** Documents a request's grid as either a string or rows of integers. No Java type can express that choice. */
@Component
final class GridSchema implements GlobalOpenApiCustomizer {
    private static final String NAME = "Grid";

    @Override
    public void customise(OpenAPI document) {
        Schema<?> text = new StringSchema().description("The cells row by row, with . or 0 for a blank");
        Schema<?> rows = new ArraySchema()
                .items(new ArraySchema().items(new IntegerSchema()))
                .description("Rows of digits, with 0 for a blank");
        document.getComponents().addSchemas(NAME, new JsonSchema().oneOf(List.of(text, rows)));
        useIn(document, "PuzzleRequest", "puzzle");
        useIn(document, "PlayRequest", "puzzle");
        useIn(document, "PlayRequest", "entries");
    }

    private static void useIn(OpenAPI document, String request, String field) {
        Schema<?> schema = document.getComponents().getSchemas().get(request);
        if (schema != null) {
            Schema<?> rows = Objects.requireNonNull(schema.getProperties().get(field), field);
            schema.addProperty(field, new JsonSchema().$ref(NAME).description(rows.getDescription()));
        }
    }
}
