package dev.backtrack.http;

import static dev.backtrack.Http.raw;
import static dev.backtrack.Http.rawHead;
import static dev.backtrack.Http.rawPost;
import static dev.backtrack.Http.readAll;
import static dev.backtrack.Http.readHead;
import static dev.backtrack.http.Prometheus.awaitIdle;
import static dev.backtrack.http.Prometheus.metric;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.backtrack.RunningService;
import dev.backtrack.Samples;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clients that leave early, or send their next request early. */
@ExtendWith(RunningService.class)
class ConnectionsTest {
    private static final String SERVED = "http_server_requests_seconds_count";

    private final int port = RunningService.port(RunningService.shared());

    private interface Visit {
        void run() throws IOException;
    }

    @BeforeEach
    void startIdle() {
        awaitIdle(port);
    }

    private void awaitComputing() {
        await().pollInterval(Duration.ofMillis(5)).until(() -> metric(port, "backtrack_long_requests") == 1);
    }

    private void assertRecordedAsAbandoned(Visit visit) throws Exception {
        double left = metric(port, SERVED, "status=\"499\"");
        double failed = metric(port, SERVED, "status=\"5");
        double abandoned = metric(port, "backtrack_requests_total", "outcome=\"abandoned\"");
        visit.run();
        await().untilAsserted(() -> {
            assertThat(metric(port, "backtrack_requests_total", "outcome=\"abandoned\""))
                    .as("abandoned")
                    .isEqualTo(abandoned + 1);
            assertThat(metric(port, SERVED, "status=\"499\"")).as("status 499").isEqualTo(left + 1);
        });
        assertThat(metric(port, SERVED, "status=\"5")).as("status 5xx").isEqualTo(failed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/queens/16?format=ndjson",
                "/queens/14?limit=100000&timeoutMs=60000",
                "/sudoku/generate/batch?count=1000000"
            })
    void leavingADownloadIsNoServerError(String path) throws Exception {
        assertRecordedAsAbandoned(() -> {
            try (Socket socket = raw(port, rawHead("GET", path))) {
                assertThat(readHead(socket)).startsWith("HTTP/1.1 200");
            }
        });
    }

    @Test
    void hangingUpOnACountIsNoServerError() throws Exception {
        for (String count : List.of(
                rawPost("/sudoku/count?limit=9000000000000000&timeoutMs=60000", Samples.EMPTY),
                rawHead("GET", "/queens/22/count?timeoutMs=60000"))) {
            assertRecordedAsAbandoned(() -> {
                Socket socket = raw(port, count);
                try (socket) {
                    awaitComputing();
                }
            });
        }
    }

    private String pipelineBehind(String count) throws IOException {
        try (Socket socket = raw(port, count)) {
            awaitComputing();
            socket.getOutputStream().write(rawHead("GET", "/queens/1").getBytes(UTF_8));
            return readAll(socket);
        }
    }

    @Test
    void aRequestPipelinedBehindOneWithoutABodyIsAnswered() throws IOException {
        assertThat(pipelineBehind("GET /queens/17/count?timeoutMs=60000 HTTP/1.1\r\nHost: test\r\n\r\n"))
                .containsSubsequence("\"count\":95815104", "HTTP/1.1 200", "[[\"Q\"]]");
    }

    @Test
    void aRequestPipelinedBehindAChunkedOneIsAnswered() throws IOException {
        String count = "POST /sudoku/count?limit=3000000&timeoutMs=60000 HTTP/1.1\r\nHost: test\r\n"
                + "Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n"
                        .formatted(Samples.EMPTY.length(), Samples.EMPTY);
        assertThat(pipelineBehind(count)).containsSubsequence("\"count\":3000000", "HTTP/1.1 200", "[[\"Q\"]]");
    }
}
