package dev.backtrack.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.backtrack.Http;
import dev.backtrack.RunningService;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One operation of the served OpenAPI document, with the means to call it. */
record ApiOperation(String path, JsonNode description) {
    /** The size of the board, unless a test gives the path variable a value of its own. */
    private static final String USUAL_N = "8";

    static List<ApiOperation> all() {
        List<ApiOperation> operations = new ArrayList<>();
        JsonMapper.shared()
                .readTree(Http.get("/v3/api-docs").asString())
                .path("paths")
                .forEachEntry(
                        (path, methods) -> methods.forEach(method -> operations.add(new ApiOperation(path, method))));
        return operations;
    }

    /** Whether a parameter's schema allows a value, judged from the document alone. */
    static boolean allows(JsonNode schema, String value) {
        if (schema.has("enum")) {
            return schema.get("enum").valueStream().map(JsonNode::asString).anyMatch(value::equalsIgnoreCase);
        }
        return switch (schema.get("type").asString()) {
            case "boolean" -> value.equals("true") || value.equals("false");
            case "integer" ->
                value.matches("[0-9]+")
                        && new BigInteger(value)
                                        .compareTo(BigInteger.valueOf(
                                                schema.path("minimum").asLong(0)))
                                >= 0
                        && new BigInteger(value)
                                        .compareTo(BigInteger.valueOf(
                                                schema.path("maximum").asLong(Integer.MAX_VALUE)))
                                <= 0;
            default ->
                !schema.has("pattern") || value.matches(schema.get("pattern").asString());
        };
    }

    List<JsonNode> parameters() {
        return description.path("parameters").valueStream().toList();
    }

    boolean takesBody() {
        return description.has("requestBody");
    }

    List<String> exampleBodies() {
        return description.path("requestBody").findValues("value").stream()
                .map(value -> value.isString() ? value.asString() : value.toString())
                .toList();
    }

    /** Calls the operation with its first example body, if it takes a body. */
    HttpResponse<String> call(Map<String, String> parameters) throws IOException, InterruptedException {
        return takesBody() ? post(parameters, "text/plain", exampleBodies().get(0)) : Http.send(request(parameters));
    }

    HttpResponse<String> post(Map<String, String> parameters, String contentType, String body)
            throws IOException, InterruptedException {
        return Http.send(request(parameters)
                .header("Content-Type", contentType)
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private HttpRequest.Builder request(Map<String, String> parameters) {
        String query = parameters.entrySet().stream()
                .filter(parameter -> !parameter.getKey().equals("n"))
                .map(parameter -> parameter.getKey() + "=" + encode(parameter.getValue()))
                .collect(joining("&"));
        String url = path.replace("{n}", encode(parameters.getOrDefault("n", USUAL_N)));
        return Http.request(RunningService.port(RunningService.shared()), query.isEmpty() ? url : url + "?" + query);
    }

    private static String encode(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }
}
