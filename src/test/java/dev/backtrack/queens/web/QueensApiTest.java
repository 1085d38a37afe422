package dev.backtrack.queens.web;

import static dev.backtrack.Http.get;
import static dev.backtrack.Http.ok;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import dev.backtrack.RunningService;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(RunningService.class)
class QueensApiTest {
    @Test
    void listsBoardsRowByRow() {
        ok(get("/queens/4"))
                .body(
                        "solutions",
                        equalTo(List.of(
                                List.of(".Q..", "...Q", "Q...", "..Q."), List.of("..Q.", "Q...", "...Q", ".Q.."))));
    }

    @ParameterizedTest
    @CsvSource({"1,OK,1", "2,NONE,0", "3,NONE,0", "6,MULTIPLE,4", "8,MULTIPLE,92"})
    void smallBoardsComeWhole(int n, String status, int count) {
        ok(get("/queens/" + n))
                .body("status", equalTo(status), "count", equalTo(count), "solutions", hasSize(count))
                .body("complete", equalTo(true), "next", nullValue());
    }
}
