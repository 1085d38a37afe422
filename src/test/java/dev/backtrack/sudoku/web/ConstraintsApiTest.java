package dev.backtrack.sudoku.web;

import static dev.backtrack.Http.ok;
import static dev.backtrack.Http.post;
import static dev.backtrack.Http.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import dev.backtrack.RunningService;
import io.restassured.response.Response;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(RunningService.class)
class ConstraintsApiTest {
    private static String body(int size, String constraints) {
        return ("{'puzzle':'" + ".".repeat(size * size) + "','rules':{'constraints':[" + constraints + "]}}")
                .replace('\'', '"');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type':'THERMO'}                                            | (THERMO) needs cells: give two or more cells
            {'type':'THERMO','cells':['r1c1','r7c1']}                    | (THERMO) has a cell at row 7, column 1, off the grid
            {'type':'THERMO','cells':['r1c1','r1c2'],'colour':1}         | (THERMO) has the unknown key
            {'type':'RENBAN','cells':['r1c1','r1c2'],'values':[1]}       | (RENBAN) takes no values; leave that out
            {'type':'ANTI_KING','cells':['r1c1']}                        | (ANTI_KING) takes no cells
            {'type':'WINDOKU'}                                           | (WINDOKU) needs square boxes
            {'type':'ARROW','cells':['r1c1','r1c2'],'value':2}           | (ARROW) has the value 2, which leaves none of its 2 cells
            {'type':'WHISPER','cells':['r1c1','r1c2'],'value':0}         | (WHISPER) has the value 0; give 1 or more
            {'type':'XV','cells':['r1c1','r1c1'],'value':5}              | (XV) has cells that do not fit: give exactly two different cells
            {'type':'XV','cells':['r1c1','r1c2'],'value':7}              | (XV) has the value 7; give 10 for an X or 5 for a V, or use SUM
            {'type':'SUM','cells':['r1c1']}                              | (SUM) needs value
            {'type':'CLONE','cells':['r1c1','r2c4','r3c3']}              | (CLONE) has cells that do not fit: give an even number
            {'type':'CANDIDATES','cells':['r1c1'],'value':1}             | (CANDIDATES) takes no value; list its digits as values
            {'type':'CANDIDATES','cells':['r1c1'],'values':[7]}          | (CANDIDATES) needs values: give a list of digits from 1 to 6
            {'type':'CANDIDATES','cells':['r1c1'],'values':['a']}        | (CANDIDATES) has a digit among its values that must be a whole number
            {'type':'QUADRUPLE','cells':['r1c1','r1c2'],'values':[1]}    | (QUADRUPLE) has cells that do not fit: give the four cells of a 2x2 square
            {'type':'LITTLE_KILLER','cells':['r1c1','r2c2'],'value':5}   | (LITTLE_KILLER) has cells that do not fit: give the cells of a diagonal from edge to edge
            {'type':'SANDWICH','cells':['r1c1','r1c2'],'value':5}        | (SANDWICH) has cells that do not fit: give all the cells of one row or column
            """)
    void aMalformedConstraintIsNamedWithItsCure(String constraint, String detail) {
        assertThat(problem(
                        post("/sudoku/solve", body(6, "{'type':'ANTI_KNIGHT'}," + constraint)), 400, "INVALID_PUZZLE"))
                .startsWith("constraint 2 " + detail);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'THERMO','cells':['r1c1','r1c2','r1c3','r1c4','r2c4']}",
                "{'type':'RATIO','cells':['r1c1','r1c2'],'value':2147483647}",
                "{'type':'SUM','cells':['r1c1','r1c2'],'value':2147483647}",
                "{'type':'SANDWICH','cells':['r1c1','r1c2','r1c3','r1c4'],'value':2147483647}",
                "{'type':'X_SUM','cells':['r1c1','r1c2','r1c3','r1c4'],'value':2147483647}",
                "{'type':'SKYSCRAPER','cells':['r1c1','r1c2','r1c3','r1c4'],'value':2147483647}",
                "{'type':'QUADRUPLE','cells':['r2c2','r2c3','r3c2','r3c3'],'values':[1,1,2,2,3]}"
            })
    void aConstraintThatCannotBeMetIsNoneAndNamed(String constraint) {
        ok(post("/sudoku/solve", body(4, constraint)))
                .body("status", equalTo("NONE"))
                .body("brokenRules.type", equalTo(List.of(constraint.split("'", -1)[3])));
    }

    @Test
    void defaultsAreEchoedAndTheReplyCanBePostedBack() {
        Response reply = post(
                "/sudoku/solve",
                body(
                        6,
                        "{'type':'whisper','cells':['r1c1','r2c2']},{'type':'CANDIDATES','cells':['r1c1'],'values':[2,5]}"));

        ok(reply)
                .body("rules.constraints[0].value", equalTo(3))
                .body("rules.constraints[1].values", equalTo(List.of(2, 5)));
        assertThat(post("/sudoku/solve", reply.asString()).asString()).isEqualTo(reply.asString());
    }

    @Test
    void aRepeatInAWindowIsAConflict() {
        ok(post("/sudoku/solve", body(4, "{'type':'WINDOKU'}").replace("................", ".....1....1.....")))
                .body("conflicts.house", equalTo(List.of("WINDOW")));
    }

    @Test
    void eachPuzzleOfABatchHasItsOwnConstraints() {
        String batch = body(4, "{'type':'ANTI_KNIGHT'}") + "\n" + body(4, "{'type':'ANTI_KING'}");

        assertThat(post("/sudoku/solve/batch?format=csv", batch)
                        .asString()
                        .lines()
                        .skip(1)
                        .map(line -> line.split(",", -1)[2]))
                .containsExactly("MULTIPLE", "NONE");
    }
}
