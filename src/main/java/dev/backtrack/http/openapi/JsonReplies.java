package dev.backtrack.http.openapi;

import dev.backtrack.http.route.Format;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/**
 * Where a route offers JSON and other formats, this lists only JSON as the content, and names the others in the
 * description. Client generators make a union of all content types, so a client would otherwise have to rule out a
 * string before it read any field.
 */
@Component
final class JsonReplies implements GlobalOpenApiCustomizer {
    private static final String JSON = Format.Types.JSON;

    @Override
    public void customise(OpenAPI document) {
        document.getPaths().values().forEach(path -> path.readOperations().forEach(JsonReplies::keepOnlyJson));
    }

    private static void keepOnlyJson(Operation operation) {
        ApiResponse answer = operation.getResponses().get("200");
        if (answer == null
                || answer.getContent() == null
                || answer.getContent().size() == 1
                || !answer.getContent().containsKey(JSON)) {
            return;
        }
        String others = answer.getContent().keySet().stream()
                .filter(type -> !type.equals(JSON))
                .map(type -> "`" + formatOf(type) + "` (`" + type + "`)")
                .collect(Collectors.joining(", ", ". Formats besides JSON: ", ""));
        answer.getContent().keySet().retainAll(List.of(JSON));
        answer.setDescription(answer.getDescription() + others);
        operation.getParameters().stream()
                .filter(parameter -> parameter.getName().equals("format"))
                .forEach(format -> format.setDescription(format.getDescription() + others));
    }

    /** The value of the {@code format} parameter that asks for a media type. */
    private static String formatOf(String mediaType) {
        MediaType type = MediaType.valueOf(mediaType);
        return Arrays.stream(Format.values())
                .filter(format -> format.mediaType().equalsTypeAndSubtype(type))
                .map(Format::key)
                .findFirst()
                .orElse(type.getSubtype());
    }
}
