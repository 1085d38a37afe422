package dev.backtrack.http.openapi;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.stereotype.Component;

/**
 * Lets a typed client pass a reply's difficulty or technique back as a parameter. Replies say {@code HARD} and people type
 * {@code hard}; the service takes either, so the parameter lists both.
 */
@Component
final class EchoedParameters implements GlobalOpenApiCustomizer {
    @Override
    public void customise(OpenAPI document) {
        addChoicesOfReplies(document, "difficulty", "Difficulty");
        addChoicesOfReplies(document, "technique", "Technique");
    }

    private static void addChoicesOfReplies(OpenAPI document, String parameterName, String schemaName) {
        Schema<?> inReplies = document.getComponents().getSchemas().get(schemaName);
        if (inReplies == null) {
            return;
        }
        document.getPaths().values().stream()
                .flatMap(path -> path.readOperations().stream())
                .map(Operation::getParameters)
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .filter(parameter -> parameter.getName().equals(parameterName))
                .forEach(parameter -> addChoices(parameter, inReplies));
    }

    private static void addChoices(Parameter parameter, Schema<?> more) {
        Schema<?> own = parameter.getSchema();
        StringSchema both = new StringSchema()
                ._enum(Stream.concat(own.getEnum().stream(), more.getEnum().stream())
                        .map(Object::toString)
                        .distinct()
                        .toList());
        if (own.getDefault() != null) {
            both.setDefault(own.getDefault());
        }
        parameter.setSchema(both);
    }
}
