package dev.backtrack.sudoku.web;

import static dev.backtrack.Http.ok;
import static dev.backtrack.Http.post;
import static dev.backtrack.Http.problem;
import static dev.backtrack.Samples.CLASH;
import static dev.backtrack.Samples.EMPTY;
import static dev.backtrack.Samples.PUZZLE;
import static dev.backtrack.Samples.SOLUTION;
import static dev.backtrack.Samples.TWO_SOLUTIONS;
import static dev.backtrack.Samples.console;
import static dev.backtrack.Samples.grid;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.backtrack.RunningService;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(RunningService.class)
class SolveApiTest {
    @Test
    void solvesJsonOneLineAndTheConsoleLayout() {
        for (String body : List.of("{\"puzzle\":\"" + PUZZLE + "\"}", PUZZLE, console(PUZZLE))) {
            JsonPath reply = ok(post("/sudoku/solve", body)).extract().jsonPath();
            assertThat(reply.getMap("")).containsOnlyKeys("status", "puzzle", "solutions", "complete");
            assertThat(reply.getString("status")).isEqualTo("OK");
            assertThat(reply.getObject("puzzle", int[][].class))
                    .isEqualTo(grid(PUZZLE).rows());
            assertThat(reply.getObject("solutions[0]", int[][].class))
                    .isEqualTo(grid(SOLUTION).rows());
        }
    }

    @Test
    void showsWhereTwoSolutionsDiffer() {
        ok(post("/sudoku/solve", TWO_SOLUTIONS))
                .body("status", equalTo("MULTIPLE"), "solutions", hasSize(2), "complete", equalTo(true))
                .body("differences.column", equalTo(List.of(6, 9, 6, 9)));
        ok(post("/sudoku/solve?limit=1000", EMPTY)).body("solutions", hasSize(1000), "complete", equalTo(false));
    }

    @Test
    void namesClashingGivens() {
        ok(post("/sudoku/solve", CLASH))
                .body("status", equalTo("NONE"), "solutions", hasSize(0))
                .body("conflicts.house", equalTo(List.of("ROW", "BOX")), "conflicts[0].digit", equalTo(7));
    }

    @Test
    void answersInTheConsoleLayout() {
        assertThat(post("/sudoku/solve?format=TEXT", PUZZLE).asString())
                .isEqualTo("OK\n" + SOLUTION.replaceAll("\\d", "$0 ").replaceAll("(.{17}) ", "$1\n"));
        assertThat(post("/sudoku/solve?format=text", CLASH).asString()).isEqualTo("No solution\n");
        assertThat(given().accept("text/plain")
                        .body(TWO_SOLUTIONS)
                        .post("/sudoku/solve")
                        .asString())
                .matches("Multiple_solutions\n(.{17}\n){9}\n(.{17}\n){9}");
    }

    @Test
    void countsSolutionsUpToTheLimit() {
        ok(post("/sudoku/count", TWO_SOLUTIONS)).body("count", equalTo(2), "complete", equalTo(true));
        ok(post("/sudoku/count?limit=1", TWO_SOLUTIONS))
                .body("status", equalTo("MULTIPLE"), "count", equalTo(1), "complete", equalTo(false));
        ok(post("/sudoku/count", CLASH)).body("status", equalTo("NONE"), "count", equalTo(0));
    }

    @ParameterizedTest
    @MethodSource
    void namesTheCauseAndThePlace(String body, String detail) {
        assertThat(problem(post("/sudoku/solve", body), 400, "INVALID_PUZZLE")).contains(detail);
    }

    static Stream<Arguments> namesTheCauseAndThePlace() {
        return Stream.of(
                arguments("", "no puzzle"),
                arguments(PUZZLE.substring(1), "80 cells, expected 81"),
                arguments(console(PUZZLE).replace("8 - - - 6", "8 - - 6"), "row 4 has 8 cells, expected 9"),
                arguments(PUZZLE.replace("195", "1a5"), "row 2, column 5 holds 'a'"),
                arguments("{\"puzzle\":", "ends too early"),
                arguments("[".repeat(100_000), "nest"),
                arguments(PUZZLE + "\n" + CLASH, "/sudoku/solve/batch"));
    }
}
