package dev.backtrack.http;

import static dev.backtrack.Http.closeAll;
import static dev.backtrack.Http.get;
import static dev.backtrack.Http.ok;
import static dev.backtrack.Http.post;
import static dev.backtrack.Http.raw;
import static dev.backtrack.Http.rawHead;
import static dev.backtrack.Http.readAll;
import static dev.backtrack.Http.readHead;
import static dev.backtrack.Http.request;
import static dev.backtrack.http.Prometheus.awaitIdle;
import static dev.backtrack.http.Prometheus.metric;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import dev.backtrack.RunningService;
import dev.backtrack.Samples;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.ConfigurableApplicationContext;

/** Many clients, or many threads, at once. */
@ExtendWith(RunningService.class)
class CrowdTest {
    private final int port = RunningService.port(RunningService.shared());

    private void assertFiftyAtOnceAreServed(String request) throws IOException {
        awaitIdle(port);
        List<Socket> sockets = new ArrayList<>();
        try {
            // Connecting first lets the requests arrive together, before their work can slow this thread down.
            for (int i = 0; i < 50; i++) {
                sockets.add(raw(port, ""));
            }
            for (Socket socket : sockets) {
                socket.getOutputStream().write(request.getBytes(UTF_8));
            }
            for (Socket socket : sockets) {
                assertThat(readAll(socket)).startsWith("HTTP/1.1 200");
            }
        } finally {
            closeAll(sockets);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/sudoku/book?count=2&seed=a",
                "/sudoku/generate?variant=killer&seed=f",
                "/sudoku/generate?difficulty=extreme&seed=f"
            })
    void fiftyModestRequestsAreAllServed(String path) throws IOException {
        assertFiftyAtOnceAreServed(rawHead("GET", path + "&timeoutMs=60000"));
    }

    @Test
    void fiftyBatchesOfOneAreAllServed() throws IOException {
        assertFiftyAtOnceAreServed(
                rawHead("POST", "/sudoku/solve/batch?timeoutMs=60000", "Content-Length: 81") + Samples.PUZZLE);
    }

    @Test
    void clientsThatDoNotReadHoldNoLongPlace() throws IOException {
        List<Socket> sockets = new ArrayList<>();
        try (ConfigurableApplicationContext service = RunningService.start(
                "backtrack.threads=2", "backtrack.max-long-requests=2", "server.tomcat.connection-timeout=2m")) {
            int own = RunningService.port(service);
            try {
                for (String path : List.of("/queens/16?format=ndjson", "/sudoku/generate/batch?count=1000000&size=4")) {
                    Socket socket = raw(own, rawHead("GET", path));
                    sockets.add(socket);
                    assertThat(readHead(socket)).startsWith("HTTP/1.1 200");
                }
                // A stream also passes through this state while the socket's buffers are still filling.
                await().atMost(Duration.ofSeconds(30))
                        .during(Duration.ofMillis(500))
                        .untilAsserted(() -> {
                            assertThat(metric(own, "backtrack_long_requests"))
                                    .as("long requests")
                                    .isZero();
                            assertThat(metric(own, "backtrack_transfers"))
                                    .as("transfers")
                                    .isEqualTo(2);
                        });
                String root = "http://127.0.0.1:" + own;
                ok(get(root + "/sudoku/book?count=2&timeoutMs=60000")).contentType("application/pdf");
                assertThat(post(root + "/sudoku/solve/batch?format=csv", Samples.PUZZLE)
                                .asString())
                        .contains(Samples.SOLUTION);
            } finally {
                closeAll(sockets);
            }
        }
    }

    @Test
    void theThreadsOfALargeMachineFitInTheHeap() {
        Response generated = get("/sudoku/generate?size=25&difficulty=medium&seed=crowd&timeoutMs=60000");
        List<List<Integer>> solution = ok(generated).extract().path("solution");
        try (ConfigurableApplicationContext service = RunningService.start("backtrack.threads=120")) {
            String root = "http://127.0.0.1:" + RunningService.port(service);
            ok(get(root + "/queens/15/count?timeoutMs=60000")).body("count", equalTo(2_279_184));

            Response batch = post(
                    root + "/sudoku/solve/batch?timeoutMs=60000",
                    (generated.asString().strip() + "\n").repeat(48));
            assertThat(ok(batch).extract().asString().lines())
                    .hasSize(48)
                    .allSatisfy(line ->
                            assertThat(JsonPath.from(line).getList("solutions")).containsExactly(solution));
        }
    }
}
