package dev.backtrack.http;

import static dev.backtrack.Http.get;
import static dev.backtrack.Http.ok;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import dev.backtrack.RunningService;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(RunningService.class)
class ApiDocsTest {
    private final JsonNode document =
            new JsonMapper().readTree(get("/v3/api-docs").asString());

    @Test
    void everyOperationIsDescribedAndItsExamplesWork() {
        assertThat(document.path("paths").propertyNames()).contains("/sudoku/solve", "/sudoku/generate", "/queens/{n}");
        document.path("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) -> {
                    assertThat(operation.path("summary").asString()).as(path).isNotEmpty();
                    assertThat(operation.path("responses").propertyNames()).contains("200", "400", "429", "503");
                    if (method.equals("get")) {
                        ok(withExamples(operation).get(path));
                    }
                    operation
                            .at("/requestBody/content")
                            .forEachEntry((type, content) -> content.path("examples")
                                    .forEach(example -> {
                                        JsonNode value = example.path("value");
                                        ok(withExamples(operation)
                                                .contentType(type)
                                                .body(value.isString() ? value.asString() : value.toString())
                                                .post(path));
                                    }));
                }));
    }

    @Test
    void theCheckedInDocumentIsTheServedOne() throws IOException {
        JsonMapper sorted = JsonMapper.builder()
                .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
                .build();
        Files.writeString(
                Path.of("target/openapi.json"),
                sorted.writerWithDefaultPrettyPrinter().writeValueAsString(document) + "\n");
        assertThat(document.equals(sorted.readTree(Path.of("docs/openapi.json"))))
                .as(
                        "The API has changed. If that is meant, copy target/openapi.json to docs/ and review the difference")
                .isTrue();
    }

    @Test
    void probesAndMetricsAnswer() {
        ok(get("/actuator/health/liveness")).body("status", equalTo("UP"));
        ok(get("/actuator/health/readiness")).body("status", equalTo("UP"));
        ok(get("/actuator/prometheus")).body(containsString("http_server_requests"));
    }

    /** Fills in what Swagger UI would. */
    private static RequestSpecification withExamples(JsonNode operation) {
        RequestSpecification request = given();
        for (JsonNode parameter : operation.path("parameters")) {
            JsonNode value = parameter.has("example") ? parameter.get("example") : parameter.at("/schema/default");
            if (parameter.path("in").asString().equals("path")) {
                request.pathParam(parameter.path("name").asString(), value.asString());
            } else if (!value.isMissingNode()) {
                request.queryParam(parameter.path("name").asString(), value.asString());
            }
        }
        return request;
    }
}
