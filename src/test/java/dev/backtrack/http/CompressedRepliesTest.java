package dev.backtrack.http;

import static dev.backtrack.Http.request;
import static dev.backtrack.Http.send;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.backtrack.Http;
import dev.backtrack.RunningService;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.ConfigurableApplicationContext;

@ExtendWith(RunningService.class)
class CompressedRepliesTest {
    private final int port = RunningService.port(RunningService.shared());

    private static HttpResponse<InputStream> getAcceptingGzip(int port, String path)
            throws IOException, InterruptedException {
        return Http.CLIENT.send(
                request(port, path).header("Accept-Encoding", "gzip").build(),
                HttpResponse.BodyHandlers.ofInputStream());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/queens/9",
                "/queens/8?format=svg",
                "/queens/9?format=ndjson",
                "/sudoku/generate/batch?seed=a&count=50&difficulty=easy",
                "/sudoku/generate/batch?seed=a&count=50&difficulty=easy&format=csv"
            })
    void aLargeReplyIsCompressedIfThatIsAccepted(String path) throws Exception {
        HttpResponse<String> plain = send(request(port, path));
        assertThat(plain.statusCode()).as(plain::body).isEqualTo(200);
        assertThat(plain.headers().firstValue("Content-Encoding")).isEmpty();

        HttpResponse<InputStream> packed = getAcceptingGzip(port, path);
        try (InputStream body = packed.body()) {
            assertThat(packed.headers().firstValue("Content-Encoding")).hasValue("gzip");
            assertThat(new String(new GZIPInputStream(body).readAllBytes(), UTF_8))
                    .isEqualTo(plain.body());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/queens/4", "/queens/4?format=text", "/queens/8/count", "/sudoku/generate", "/queens/0"})
    void aSmallReplyIsSentAsItIsWithItsLength(String path) throws Exception {
        HttpResponse<InputStream> reply = getAcceptingGzip(port, path);
        try (InputStream body = reply.body()) {
            assertThat(reply.headers().firstValue("Content-Encoding")).isEmpty();
            assertThat(reply.headers().firstValueAsLong("Content-Length")).hasValue(body.readAllBytes().length);
        }
    }

    @Test
    void aCutStreamIsStillAnError() throws Exception {
        HttpResponse<InputStream> reply = getAcceptingGzip(port, "/queens/18?format=ndjson&timeoutMs=1000");
        try (InputStream body = reply.body()) {
            assertThat(reply.statusCode()).isEqualTo(200);
            assertThat(reply.headers().firstValue("Content-Encoding")).hasValue("gzip");
            assertThatThrownBy(() -> body.transferTo(OutputStream.nullOutputStream()))
                    .isInstanceOf(IOException.class);
        }
    }

    @Test
    void compressionCanBeTurnedOff() throws Exception {
        try (ConfigurableApplicationContext service = RunningService.start("server.compression.enabled=false")) {
            for (String path : List.of("/queens/9", "/queens/9?format=ndjson")) {
                HttpResponse<String> reply =
                        send(request(RunningService.port(service), path).header("Accept-Encoding", "gzip"));
                assertThat(reply.headers().firstValue("Content-Encoding")).isEmpty();
                assertThat(reply.body()).isEqualTo(send(request(port, path)).body());
            }
        }
    }
}
