package dev.backtrack.sudoku.web;

import static dev.backtrack.Http.get;
import static dev.backtrack.Http.ok;
import static dev.backtrack.Http.post;
import static dev.backtrack.Http.problem;
import static dev.backtrack.Http.raw;
import static dev.backtrack.Http.rawPost;
import static dev.backtrack.Samples.CLASH;
import static dev.backtrack.Samples.PUZZLE;
import static dev.backtrack.Samples.SOLUTION;
import static dev.backtrack.Samples.TWO_SOLUTIONS;
import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.backtrack.RunningService;
import io.restassured.path.json.JsonPath;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.ConfigurableApplicationContext;

@ExtendWith(RunningService.class)
class BatchApiTest {
    private static final String BATCH = "/sudoku/solve/batch";

    @Test
    void answersEachRecordInOrder() {
        String body = PUZZLE + "\n" + PUZZLE.substring(1) + "\n\n" + TWO_SOLUTIONS + "\n" + CLASH + "\n";
        List<JsonPath> records = ok(post(BATCH, body))
                .contentType("application/x-ndjson")
                .extract()
                .asString()
                .lines()
                .map(JsonPath::from)
                .toList();
        assertThat(records).map(record -> record.getInt("line")).containsExactly(1, 2, 4, 5);
        assertThat(records).map(record -> record.getString("status")).containsExactly("OK", null, "MULTIPLE", "NONE");
        assertThat(records.get(1).getString("error.code")).isEqualTo("INVALID_PUZZLE");
    }

    @Test
    void takesAnUploadAndWritesCsv() {
        String csv = given().multiPart("file", "p.txt", (PUZZLE + "\n=1+1;=2, 3\n").getBytes(UTF_8))
                .post(BATCH + "?format=csv")
                .asString();
        assertThat(csv.lines())
                .hasSize(3)
                .startsWith("line,puzzle,status,solution,error", "1," + PUZZLE + ",OK," + SOLUTION + ",");
        assertThat(csv).contains("\n2,,,,\"INVALID_PUZZLE: line 2").doesNotContain(";=", ",=");
    }

    @Test
    void servesAClientThatSendsEverythingFirst() throws IOException {
        int count = 150_000;
        String request =
                rawPost(BATCH + "?format=csv", (PUZZLE + "\n").repeat(count)).replace("HTTP/1.1", "HTTP/1.0");
        try (Socket socket = raw(RunningService.port(RunningService.shared()), request)) {
            int[] lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                    .lines()
                    .filter(record -> record.endsWith(SOLUTION + ","))
                    .mapToInt(record -> Integer.parseInt(record.substring(0, record.indexOf(','))))
                    .toArray();
            assertThat(lines).isEqualTo(IntStream.rangeClosed(1, count).toArray());
        }
    }

    @Test
    void refusesAnEndlessLineBeforeItEnds() throws IOException {
        String start =
                "POST " + BATCH + " HTTP/1.1\r\nHost: t\r\nContent-Length: 200000000\r\n\r\n" + "1".repeat(1_100_000);
        try (Socket socket = raw(RunningService.port(RunningService.shared()), start)) {
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 413");
        }
    }

    @Test
    void generatedRunsCanBeResumedAndLookedUp() {
        List<String> run = get("/sudoku/generate/batch?count=30&seed=run")
                .asString()
                .lines()
                .toList();
        assertThat(run).hasSize(30).doesNotHaveDuplicates();
        assertThat(get("/sudoku/generate/batch?count=5&start=25&seed=run")
                        .asString()
                        .lines())
                .isEqualTo(run.subList(25, 30));
        assertThat(get("/sudoku/generate?seed=run/17").asString().strip()).isEqualTo(run.get(17));
    }

    @Test
    void aSeedCannotRunAsAFormula() {
        assertThat(get("/sudoku/generate/batch?count=1&format=csv&seed=%3DA1").asString())
                .contains("\n'=A1/0,");
    }

    @Test
    void aFullDiskAndACutStreamAreErrors(@TempDir Path folder) {
        try (ConfigurableApplicationContext service = RunningService.start(
                "backtrack.stream-timeout=1s", "backtrack.temp-directory=" + folder.resolve("gone"))) {
            String root = "http://127.0.0.1:" + RunningService.port(service);
            assertThat(problem(post(root + BATCH, (PUZZLE + "\n").repeat(2000)), 429, "BUSY"))
                    .contains("disk");
            assertThatThrownBy(() ->
                            get(root + "/sudoku/generate/batch?count=1000000").asString())
                    .isInstanceOf(IOException.class);
        }
    }

    @Test
    void aPuzzleThatTimesOutFailsAlone() {
        String hardest = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
        assertThat(post(BATCH + "?rate=true&timeoutMs=1", hardest + "\n" + CLASH)
                        .asString())
                .containsSubsequence("TIMEOUT", "\n", "NONE");
    }
}
