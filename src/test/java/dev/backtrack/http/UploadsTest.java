package dev.backtrack.http;

import static dev.backtrack.Http.raw;
import static dev.backtrack.Http.rawHead;
import static dev.backtrack.Http.readAll;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.Http;
import dev.backtrack.RunningService;
import dev.backtrack.Samples;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.ConfigurableApplicationContext;

/** Large bodies from a client that sends everything before it reads. */
@ExtendWith(RunningService.class)
class UploadsTest {
    private static final int MEGABYTE = 1 << 20;
    private static final int PIECE = 8192;
    private static final String PADDING = " ".repeat(PIECE - 1) + "\n";
    private static final String PADDED_PUZZLE = Samples.PUZZLE + PADDING.substring(Samples.PUZZLE.length());

    private final int port = RunningService.port(RunningService.shared());

    /** Sends a padded puzzle and then the filler, piece by piece so that the body is never in the test's heap. */
    private static String upload(int port, String path, int size, String filler, boolean chunked) throws IOException {
        String framing = chunked ? "Transfer-Encoding: chunked" : "Content-Length: " + size;
        try (Socket socket = raw(port, rawHead("POST", path, framing))) {
            OutputStream out = socket.getOutputStream();
            for (int sent = 0; sent < size; sent += PIECE) {
                String piece = sent == 0 ? PADDED_PUZZLE : filler;
                out.write((chunked ? "%x\r\n%s\r\n".formatted(PIECE, piece) : piece).getBytes(UTF_8));
            }
            if (chunked) {
                out.write("0\r\n\r\n".getBytes(UTF_8));
            }
            return readAll(socket);
        }
    }

    @ParameterizedTest(name = "chunked={0}")
    @ValueSource(booleans = {false, true})
    void anOversizedBodyGetsItsProblem(boolean chunked) throws IOException {
        assertThat(upload(port, "/sudoku/solve", 10 * MEGABYTE, PADDING, chunked))
                .startsWith("HTTP/1.1 413")
                .contains("application/problem+json", "TOO_LARGE");
    }

    @ParameterizedTest(name = "chunked={0}")
    @ValueSource(booleans = {false, true})
    void aLargeBatchWithABadParameterGetsItsProblem(boolean chunked) throws IOException {
        assertThat(upload(port, "/sudoku/solve/batch?rate=maybe", 10 * MEGABYTE, PADDED_PUZZLE, chunked))
                .startsWith("HTTP/1.1 400")
                .contains("application/problem+json", "INVALID_PARAMETER");
    }

    /** An empty body is an empty board, so a body that was dropped would get the answer to another question. */
    @Test
    void aMultipartBodyWithoutItsBoundaryIsNotTakenForAnEmptyOne() throws Exception {
        assertThat(postAsMultipart("--Q-\n--Q-\n----\n----")).contains("INVALID_PUZZLE", "multipart");
        assertThat(postAsMultipart("{\"queens\":[{\"row\":1,\"column\":1}]}")).contains("INVALID_PUZZLE", "multipart");
        assertThat(postAsMultipart("--b\r\nContent-Disposition: form-data; name=f\r\n\r\n2 4 1 3\r\n--b--\r\n"))
                .contains("\"OK\"");
        assertThat(List.of(postAsMultipart("--b--\r\n"), postAsMultipart("")))
                .allMatch(reply -> reply.contains("MULTIPLE"));
    }

    private String postAsMultipart(String body) throws Exception {
        return Http.send(Http.request(port, "/queens/4/solve")
                        .header("Content-Type", "multipart/form-data; boundary=b")
                        .POST(HttpRequest.BodyPublishers.ofString(body)))
                .body();
    }

    /** A 429 would tell the client to try again, which on an idle service cannot help. */
    @Test
    void theLargestBodyIsNeverToldToTryAgain() throws IOException {
        try (ConfigurableApplicationContext service = RunningService.start("backtrack.max-body=16MB")) {
            int own = RunningService.port(service);
            for (boolean chunked : List.of(false, true)) {
                assertThat(upload(own, "/sudoku/solve?timeoutMs=60000", 16 * MEGABYTE, PADDING, chunked))
                        .as("chunked=%s", chunked)
                        .matches("(?s)HTTP/1.1 (200.*\"OK\"|413.*TOO_LARGE).*");
            }
        }
    }

    @Test
    void aBatchLargerThanAllTemporarySpaceIsTooLarge() throws IOException {
        try (ConfigurableApplicationContext service = RunningService.start("backtrack.max-temp-space=200KB")) {
            int own = RunningService.port(service);
            for (boolean chunked : List.of(false, true)) {
                assertThat(upload(own, "/sudoku/solve/batch", MEGABYTE, PADDED_PUZZLE, chunked))
                        .as("chunked=%s", chunked)
                        .startsWith("HTTP/1.1 413")
                        .contains("TOO_LARGE");
            }
        }
    }
}
