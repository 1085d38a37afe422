package dev.backtrack.sudoku.web;

import dev.backtrack.http.Call;
import dev.backtrack.http.Format;
import dev.backtrack.http.Replies;
import dev.backtrack.search.Status;
import dev.backtrack.sudoku.format.Alphabet;
import dev.backtrack.sudoku.format.GridText;
import dev.backtrack.sudoku.generate.Generated;
import dev.backtrack.sudoku.generate.SudokuGenerator;
import dev.backtrack.sudoku.generate.Symmetry;
import dev.backtrack.sudoku.grid.Grid;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Sudoku")
final class GenerateController {
    record GenerateReply(Status status, Rows puzzle, Rows solution, int clues, String seed) {}

    private final SudokuGenerator generator;

    GenerateController(SudokuGenerator generator) {
        this.generator = generator;
    }

    @GetMapping("/sudoku/generate")
    @Operation(summary = "Generate a puzzle with exactly one solution")
    @Replies(
            value = GenerateReply.class,
            formats = {Format.JSON, Format.TEXT})
    void generateSudoku(
            @RequestParam(required = false) @Size(min = 1, max = 100) @Nullable String seed,
            @RequestParam(defaultValue = "NONE") Symmetry symmetry,
            Call call)
            throws IOException {
        if (seed == null) {
            call.forbidCaching();
        }
        String used = seed != null
                ? seed
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        Generated made = call.compute(meter -> generator.generate(used, symmetry, meter));
        Grid givens = made.puzzle().givens();
        if (call.format() == Format.TEXT) {
            call.sendText(GridText.console(givens, Alphabet.NUMBERS));
        } else {
            call.sendJson(
                    new GenerateReply(Status.OK, new Rows(givens), new Rows(made.solution()), givens.clues(), used));
        }
    }
}
