package dev.backtrack.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.Http;
import dev.backtrack.RunningService;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Drives every documented route with parameters and bodies that are right, nearly right, and nonsense. */
@ExtendWith(RunningService.class)
class MalformedRequestsTest {
    private static final List<String> VALUES = List.of(
            "",
            " ",
            "0",
            "1",
            "2",
            "4",
            "6",
            "9",
            "25",
            "65",
            "-1",
            "1.5",
            "1e3",
            "2147483648",
            "9".repeat(30),
            "true",
            "null",
            "A-P",
            "1-4",
            "é数😀",
            "\0",
            "\r\n",
            "<&\"",
            "a".repeat(101),
            "AQAAAAAAAA");
    private static final List<String> JSON_VALUES = List.of(
            "null",
            "[]",
            "{}",
            "[[]]",
            "[null]",
            "\"\"",
            "true",
            "-1",
            "0",
            "26",
            "1e999",
            "1.5",
            "2147483647",
            "-2147483648",
            "\"\\ud800\"",
            "[[1,2],[3]]");
    private static final Pattern JSON_VALUE =
            Pattern.compile("(?<=[:\\[,])(\\d+|true|\"[^\"]*\"(?!:)|\\[[^\\[\\]]*]|\\{[^{}]*})");

    private final Random random = new Random(1);
    private final HttpClient client = HttpClient.newHttpClient();

    @Test
    void nothingGivesA500() throws Exception {
        JsonNode paths =
                new JsonMapper().readTree(Http.get("/v3/api-docs").asString()).path("paths");
        List<String> bodies = paths.findValues("value").stream()
                .map(value -> value.isString() ? value.asString() : value.toString())
                .distinct()
                .toList();
        for (int round = 0; round < 150; round++) {
            for (String path : paths.propertyNames()) {
                JsonNode operation = paths.get(path).iterator().next();
                String body = damaged(pick(bodies));
                HttpRequest.Builder request =
                        HttpRequest.newBuilder(URI.create(RunningService.url(url(path, operation))));
                if (operation.has("requestBody")) {
                    request.POST(HttpRequest.BodyPublishers.ofString(body))
                            .header(
                                    "Content-Type",
                                    pick(List.of(
                                            "application/json",
                                            "text/plain;charset=x",
                                            "multipart/form-data; boundary=b",
                                            "a/b",
                                            ";")));
                }
                assertThat(status(request.build()))
                        .as("%s %s", request.build().uri(), body)
                        .isIn(200, 400, 404, 503);
            }
        }
    }

    private int status(HttpRequest request) throws InterruptedException, IOException {
        HttpResponse<InputStream> reply = client.send(request, HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream body = reply.body()) {
            if (reply.statusCode() != 200) {
                assertThat(new String(body.readAllBytes(), UTF_8))
                        .as("%s", request.uri())
                        .contains("\"code\"")
                        .doesNotContain("Exception");
            }
        }
        return reply.statusCode();
    }

    private String url(String path, JsonNode operation) {
        StringBuilder url = new StringBuilder(path.replace("{n}", random.nextBoolean() ? "8" : encode(pick(VALUES))))
                .append("?timeoutMs=30");
        for (JsonNode parameter : operation.path("parameters")) {
            List<String> choices = parameter
                    .at("/schema/enum")
                    .valueStream()
                    .map(JsonNode::asString)
                    .toList();
            String name = parameter.path("name").asString();
            if (random.nextInt(5) == 0 && !name.matches("n|timeoutMs")) {
                url.append('&')
                        .append(name)
                        .append('=')
                        .append(encode(pick(choices.isEmpty() || random.nextInt(4) == 0 ? VALUES : choices)));
            }
        }
        return url.toString();
    }

    private String damaged(String body) {
        List<MatchResult> values = JSON_VALUE.matcher(body).results().toList();
        if (values.isEmpty() || random.nextInt(4) == 0) {
            return random.nextBoolean() ? body : body.substring(0, random.nextInt(body.length())) + pick(VALUES);
        }
        MatchResult value = pick(values);
        return body.substring(0, value.start()) + pick(JSON_VALUES) + body.substring(value.end());
    }

    private static String encode(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
