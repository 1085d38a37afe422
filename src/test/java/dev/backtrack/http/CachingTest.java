package dev.backtrack.http;

import static dev.backtrack.Http.get;
import static dev.backtrack.Http.ok;
import static io.restassured.RestAssured.given;
import static org.hamcrest.Matchers.nullValue;

import dev.backtrack.RunningService;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(RunningService.class)
class CachingTest {
    static List<String> repeatablePaths() {
        return List.of(
                "/sudoku/generate?seed=a",
                "/sudoku/generate/batch?seed=a&count=2",
                "/sudoku/book?seed=a&count=1",
                "/queens/8?limit=5",
                "/queens/8?format=ndjson");
    }

    @ParameterizedTest
    @MethodSource("repeatablePaths")
    void aRepeatableReplyCanBeCachedAndConfirmed(String path) {
        String tag = ok(get(path))
                .header("Cache-Control", "public, max-age=86400")
                .extract()
                .header("ETag");
        given().header("If-None-Match", "\"other\", " + tag)
                .get(path)
                .then()
                .statusCode(304)
                .header("ETag", tag);
    }

    @Test
    void eachFormatHasItsOwnTag() {
        String tag = get("/queens/4").header("ETag");
        ok(given().accept("text/plain").header("If-None-Match", tag).get("/queens/4"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/sudoku/generate",
                "/queens/20?limit=100000&timeoutMs=1",
                "/queens/8?format=ndjson&cursor=AAAAAAAA"
            })
    void whatMayDifferNextTimeIsNotCached(String path) {
        get(path).then().header("Cache-Control", "no-store").header("ETag", nullValue());
    }
}
