package dev.backtrack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** Holds the table of routes in docs/api.md to the OpenAPI document. */
class DocumentedRoutesTest {
    private static final Pattern ROUTE_IN_TABLE = Pattern.compile("^\\| \\[`([A-Z]+ /\\S+)`]", Pattern.MULTILINE);

    @Test
    void theTableHasEveryRoute() throws IOException {
        List<String> routes = new ArrayList<>();
        JsonMapper.shared()
                .readTree(Path.of("docs/openapi.json"))
                .path("paths")
                .forEachEntry((path, methods) -> methods.propertyNames()
                        .forEach(method -> routes.add(method.toUpperCase(Locale.ROOT) + " " + path)));

        assertThat(ROUTE_IN_TABLE
                        .matcher(Files.readString(Path.of("docs/api.md")))
                        .results()
                        .map(row -> row.group(1)))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(routes);
    }
}
