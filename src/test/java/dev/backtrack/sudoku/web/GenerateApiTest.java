package dev.backtrack.sudoku.web;

import static dev.backtrack.Http.get;
import static dev.backtrack.Http.ok;
import static dev.backtrack.Http.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import dev.backtrack.RunningService;
import io.restassured.path.json.JsonPath;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningService.class)
class GenerateApiTest {
    @Test
    void echoesAFreshSeedThatGivesThePuzzleAgain() {
        String fresh = ok(get("/sudoku/generate"))
                .header("Cache-Control", "no-store")
                .extract()
                .asString();
        assertThat(get("/sudoku/generate?seed=" + JsonPath.from(fresh).getString("seed"))
                        .asString())
                .isEqualTo(fresh);
    }

    @Test
    void itsReplyCanBePostedAsItIs() {
        String reply = get("/sudoku/generate?symmetry=Rotate90").asString();
        ok(post("/sudoku/solve", reply))
                .body(
                        "status",
                        equalTo("OK"),
                        "solutions[0]",
                        equalTo(JsonPath.from(reply).get("solution")));
    }

    @Test
    void givesThePuzzleAloneAsText() {
        assertThat(get("/sudoku/generate?format=text").asString()).matches("(([-1-9] ){8}[-1-9]\n){9}");
    }
}
