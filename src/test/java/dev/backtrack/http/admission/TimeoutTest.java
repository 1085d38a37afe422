package dev.backtrack.http.admission;

import static dev.backtrack.Http.post;
import static dev.backtrack.Http.problem;
import static dev.backtrack.Http.raw;
import static dev.backtrack.Http.rawPost;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.backtrack.RunningService;
import dev.backtrack.Samples;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningService.class)
class TimeoutTest {
    private static final String ENDLESS = "/sudoku/count?limit=9000000000000000&timeoutMs=";

    private final int port = RunningService.port(RunningService.shared());

    /** Inspects the threads' stacks, so that the result does not depend on the service's own counters. */
    static boolean anyThreadComputes() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Arrays::stream)
                .anyMatch(frame -> frame.getClassName().startsWith("dev.backtrack.search."));
    }

    @Test
    void theDeadlineEndsTheWork() {
        assertThat(problem(post(ENDLESS + 100, Samples.EMPTY), 503, "TIMEOUT"))
                .contains("100 ms", "timeoutMs", "limit");
        assertThat(anyThreadComputes()).isFalse();
    }

    @Test
    void aHangUpEndsTheWork() throws IOException {
        Socket socket = raw(port, rawPost(ENDLESS + 60_000, Samples.EMPTY));
        await().during(Duration.ofMillis(200)).until(TimeoutTest::anyThreadComputes);
        socket.close();
        await().until(() -> !anyThreadComputes());
    }

    @Test
    void aPipelinedRequestIsNoHangUp() throws IOException {
        try (Socket socket = raw(port, rawPost("/sudoku/count?limit=2000000&timeoutMs=60000", Samples.EMPTY))) {
            await().pollDelay(Duration.ZERO).pollInterval(Duration.ofMillis(5)).until(TimeoutTest::anyThreadComputes);
            socket.getOutputStream()
                    .write("GET /queens/1 HTTP/1.1\r\nHost: t\r\nConnection: close\r\n\r\n".getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains("\"count\":2000000", "[[\"Q\"]]");
        }
    }
}
