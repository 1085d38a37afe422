package dev.backtrack.http;

import static dev.backtrack.Http.ok;
import static dev.backtrack.Http.problem;
import static dev.backtrack.Http.raw;
import static dev.backtrack.Http.rawHead;
import static dev.backtrack.Http.readAll;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.startsWith;

import dev.backtrack.RunningService;
import dev.backtrack.Samples;
import java.io.IOException;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(RunningService.class)
class NegotiationTest {
    private final int port = RunningService.port(RunningService.shared());

    @ParameterizedTest
    @CsvSource({"application/xml, text/plain", "text/plain, application/xml", "application/json;q=0.1, text/plain"})
    void twoAcceptLinesAreOneList(String first, String second) throws IOException {
        try (Socket socket = raw(port, rawHead("GET", "/queens/4", "Accept: " + first, "Accept: " + second))) {
            assertThat(readAll(socket)).startsWith("HTTP/1.1 200").contains("Content-Type: text/plain");
        }
    }

    @Test
    void aQualityOfZeroExcludesAFormat() {
        ok(given().accept("application/x-ndjson;q=0, */*").get("/sudoku/generate/batch?count=1"))
                .contentType(startsWith("text/csv"));
        ok(given().accept("application/json;q=0, image/*;q=0, */*").get("/sudoku/generate"))
                .contentType(startsWith("text/plain"));
        problem(given().accept("text/plain;q=0").get("/queens/4"), 406, "NOT_ACCEPTABLE");
    }

    @Test
    void jsonOnABatchMeansLinesOfIt() {
        ok(given().accept("application/json").get("/sudoku/generate/batch?count=2"))
                .contentType("application/x-ndjson");
        ok(given().accept("application/json").body(Samples.PUZZLE).post("/sudoku/solve/batch"))
                .contentType("application/x-ndjson");
    }

    @Test
    void textIsUtf8WhateverCharsetIsAskedFor() {
        assertThat(ok(given().accept("text/plain;charset=ISO-8859-1").get("/queens/4"))
                        .extract()
                        .contentType())
                .isEqualToIgnoringCase("text/plain;charset=UTF-8");
    }
}
