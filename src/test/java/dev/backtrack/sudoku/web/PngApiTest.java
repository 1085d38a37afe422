package dev.backtrack.sudoku.web;

import static dev.backtrack.Http.get;
import static dev.backtrack.Http.ok;
import static dev.backtrack.Http.post;
import static dev.backtrack.Http.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.RunningService;
import dev.backtrack.Samples;
import io.restassured.response.Response;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(RunningService.class)
class PngApiTest {
    private static BufferedImage png(Response reply) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(
                ok(reply).contentType("image/png").extract().asByteArray()));
    }

    /** A # for each cell with ink in it. At a width of 384, the margin is 12 pixels and a cell is 40. */
    private static String inkedCells(Response reply) throws IOException {
        BufferedImage image = png(reply);
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < 81; cell++) {
            int[] middle = image.getRGB(22 + cell % 9 * 40, 22 + cell / 9 * 40, 20, 20, null, 0, 20);
            cells.append(Arrays.stream(middle).distinct().count() > 1 ? '#' : '.');
        }
        return cells.toString();
    }

    @Test
    void digitsAreInTheirCells() throws IOException {
        assertThat(inkedCells(post("/sudoku/draw?format=png&width=384", Samples.PUZZLE)))
                .isEqualTo(Samples.PUZZLE.replaceAll("\\d", "#"));
        assertThat(inkedCells(post("/sudoku/solve?format=png&width=384", Samples.PUZZLE)))
                .isEqualTo("#".repeat(81));
        assertThat(inkedCells(get("/sudoku/generate?seed=a&format=png&width=384")))
                .isEqualTo(get("/sudoku/generate?seed=a&format=text")
                        .asString()
                        .replaceAll("\\s", "")
                        .replaceAll("\\d", "#")
                        .replace('-', '.'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"draw", "solve", "hint"})
    void theAcceptHeaderCanAskForPng(String route) throws IOException {
        Response reply = given().accept("image/png").body(Samples.PUZZLE).post("/sudoku/" + route);
        assertThat(png(reply).getWidth()).isEqualTo(900);
        assertThat(reply.header("Content-Encoding")).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    text/html,application/xml;q=0.9,image/webp,image/png,*/*;q=0.8 | application/json
                    image/webp,image/png,image/svg+xml,image/*;q=0.8,*/*;q=0.5     | image/svg+xml
                    image/png,image/*;q=0.8                                        | image/svg+xml
                    image/*                                                        | image/svg+xml
                    image/*,image/svg+xml;q=0                                      | image/png
                    """)
    void anyOtherAcceptableFormatWins(String accept, String expected) {
        ok(given().accept(accept).get("/sudoku/generate?size=4")).contentType(expected);
        ok(given().accept(accept).body(Samples.PUZZLE).post("/sudoku/hint")).contentType(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"99", "4001", "", "9e2", "-900"})
    void aWrongWidthIsRefused(String width) {
        assertThat(problem(get("/sudoku/generate?format=png&width=" + width), 400, "INVALID_PARAMETER"))
                .contains("width must be a whole number from 100 to 4000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"draw", "solve", "hint"})
    void aWidthNeedsPng(String route) {
        assertThat(problem(post("/sudoku/" + route + "?width=300", Samples.PUZZLE), 400, "INVALID_PARAMETER"))
                .contains("width", "format=png");
    }

    @Test
    void eachWidthHasItsOwnTag() {
        String path = "/sudoku/generate?seed=a&size=4&format=png&width=";
        String tag = get(path + 100).header("ETag");
        assertThat(given().header("If-None-Match", tag).get(path + 100).statusCode())
                .isEqualTo(304);
        ok(given().header("If-None-Match", tag).get(path + 101));
    }

    @Test
    void aDeadlineDuringPaintingIsAProblemAndNotHalfAPicture() {
        assertThat(problem(get("/sudoku/generate?size=4&format=png&width=4000&timeoutMs=20"), 503, "TIMEOUT"))
                .contains("timeoutMs");
    }
}
