package dev.backtrack.http;

import static dev.backtrack.Http.raw;
import static dev.backtrack.Http.rawHead;
import static dev.backtrack.Http.readAll;
import static dev.backtrack.Http.readHead;
import static dev.backtrack.http.Prometheus.awaitIdle;
import static dev.backtrack.http.Prometheus.metric;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.RunningService;
import java.net.Socket;
import java.util.List;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(RunningService.class)
class HeadTest {
    private final int port = RunningService.port(RunningService.shared());

    /** Drops the date, and the Transfer-Encoding header, which a reply to HEAD may leave out. */
    private static List<String> comparableHeaders(String head) {
        return head.strip()
                .lines()
                .filter(line -> !line.matches("(?i)(Date|Transfer-Encoding):.*"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/queens/20?format=ndjson", "/sudoku/generate/batch?count=1000000"})
    void aStreamGivesItsHeadersWithoutWorking(String path) throws Exception {
        awaitIdle(port);
        double nodes = metric(port, "backtrack_search_nodes_total");
        String head;
        try (Socket socket = raw(port, rawHead("HEAD", path))) {
            // The service closes once the request has ended, and by then it has counted its nodes.
            head = readAll(socket);
        }
        assertThat(metric(port, "backtrack_search_nodes_total")).isEqualTo(nodes);
        assertThat(head).startsWith("HTTP/1.1 200");
        try (Socket socket = raw(port, rawHead("GET", path))) {
            assertThat(comparableHeaders(head))
                    .containsExactlyInAnyOrderElementsOf(comparableHeaders(readHead(socket)));
        }
        awaitIdle(port);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/queens/20?format=ndjson&limit=0",
                "/queens/20?format=ndjson&cursor=AAAAAAAA",
                "/queens/30?format=ndjson&distinct=true",
                "/sudoku/generate/batch?count=0",
                "/sudoku/generate/batch?size=4&difficulty=hard"
            })
    void aBadRequestIsStillRefused(String path) {
        given().head(path).then().statusCode(400).contentType("application/problem+json");
    }
}
