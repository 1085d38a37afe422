package dev.backtrack.sudoku.web;

import dev.backtrack.drawing.Svg;
import dev.backtrack.http.Call;
import dev.backtrack.http.ErrorCode;
import dev.backtrack.http.Format;
import dev.backtrack.http.Json;
import dev.backtrack.http.Replies;
import dev.backtrack.sudoku.format.Alphabet;
import dev.backtrack.sudoku.format.GridText;
import dev.backtrack.sudoku.generate.Generated;
import dev.backtrack.sudoku.generate.Recipe;
import dev.backtrack.sudoku.generate.SudokuGenerator;
import dev.backtrack.sudoku.generate.Variant;
import dev.backtrack.sudoku.print.GridDrawing;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.util.Iterator;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class GenerateController {
    private static final long MAX_START = 1_000_000_000_000L;

    private final SudokuGenerator generator;

    GenerateController(SudokuGenerator generator) {
        this.generator = generator;
    }

    @GetMapping("/sudoku/generate")
    @Operation(tags = "Sudoku", summary = "Generate a puzzle with exactly one solution")
    @Replies(
            value = GenerateReply.class,
            formats = {Format.JSON, Format.TEXT, Format.SVG})
    void generateSudoku(@ParameterObject GenerateQuery query, Call call) throws IOException {
        if (query.isUnchanged(call.reply())) {
            return;
        }
        Recipe recipe = query.recipe();
        requireRoomForRules(recipe, call.reply().format());
        String seed = query.seedOrFresh();
        RulesQuery.reserveHeap(call, recipe.size());
        Generated made = call.compute(meter -> generator.generate(seed, recipe, meter));
        if (call.reply().format() == Format.TEXT) {
            call.reply().sendText(GridText.console(made.puzzle().givens(), Alphabet.NUMBERS));
        } else if (call.reply().format() == Format.SVG) {
            call.reply().sendText(Svg.of(GridDrawing.of(made.puzzle()), "Sudoku"));
        } else {
            call.reply().sendJson(GenerateReply.of(made));
        }
    }

    @GetMapping("/sudoku/generate/batch")
    @Operation(
            tags = "Many at once",
            summary = "Generate many puzzles",
            description =
                    "Puzzle i has the seed `<seed>/<i>`, so a run can be resumed or split. timeoutMs is per puzzle.")
    @Replies(
            value = GenerateReply.class,
            formats = {Format.NDJSON, Format.CSV})
    void generateSudokuBatch(
            @RequestParam(defaultValue = "100") @Min(1) @Max(1_000_000) int count,
            @RequestParam(defaultValue = "0") @Parameter(description = "The first i") @Min(0) @Max(MAX_START)
                    long start,
            @ParameterObject GenerateQuery query,
            Call call)
            throws IOException {
        if (query.isUnchanged(call.reply())) {
            return;
        }
        Recipe recipe = query.recipe();
        requireRoomForRules(recipe, call.reply().format());
        boolean asCsv = call.reply().format() == Format.CSV;
        Iterator<String> seeds = Generated.seeds(query.seedOrFresh(), start, count);
        call.stream().send(asCsv ? GenerateReply.CSV_HEADER : "", seeds, seed -> 500, out -> {
            Csv csv = new Csv(out);
            return (seed, meter) -> {
                Generated made = generator.generate(seed, recipe, meter);
                if (asCsv) {
                    GenerateReply.writeCsv(made, csv);
                } else {
                    Json.writeLine(GenerateReply.of(made), out);
                }
            };
        });
    }

    /** The givens alone would be another puzzle, with many solutions. */
    private static void requireRoomForRules(Recipe recipe, Format format) {
        if ((format == Format.TEXT || format == Format.CSV)
                && (recipe.variant() == Variant.JIGSAW || recipe.variant() == Variant.KILLER)) {
            throw ErrorCode.UNSUPPORTED.because("text and CSV have no room for regions or cages; leave format out");
        }
    }
}
