package dev.backtrack.sudoku.web;

import dev.backtrack.http.Call;
import dev.backtrack.http.ErrorCode;
import dev.backtrack.http.Format;
import dev.backtrack.http.Replies;
import dev.backtrack.http.Streaming;
import dev.backtrack.sudoku.format.Entry;
import dev.backtrack.sudoku.format.LineWatch;
import dev.backtrack.sudoku.format.PuzzleReader;
import dev.backtrack.sudoku.format.ReadOptions;
import dev.backtrack.sudoku.logic.SudokuReasoner;
import dev.backtrack.sudoku.solve.SudokuSolver;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.io.InputStream;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Many at once")
final class BatchController {
    record PuzzleFile(
            @Schema(type = "string", format = "binary") String file) {}

    private final SudokuSolver solver;
    private final SudokuReasoner reasoner;

    BatchController(SudokuSolver solver, SudokuReasoner reasoner) {
        this.solver = solver;
        this.reasoner = reasoner;
    }

    @PostMapping("/sudoku/solve/batch")
    @Operation(
            summary = "Solve a file of puzzles",
            description =
                    "Streams one record for each puzzle, in order. A bad record fails alone. timeoutMs is per puzzle.")
    @RequestBody(
            required = true,
            description = "A puzzle to a line, grid after grid, CSV, OpenSudoku XML, a JSON array or JSON Lines",
            content = {
                @Content(
                        mediaType = "text/plain",
                        schema = @Schema(type = "string"),
                        examples = @ExampleObject(name = "A puzzle to a line", value = Examples.BATCH)),
                @Content(mediaType = "multipart/form-data", schema = @Schema(implementation = PuzzleFile.class))
            })
    @Replies(
            value = BatchRecord.class,
            formats = {Format.NDJSON, Format.CSV})
    void solveSudokuBatch(
            @RequestParam(defaultValue = "false") @Parameter(description = "Add rating and difficulty") boolean rate,
            @ParameterObject RulesQuery rules,
            Call call)
            throws IOException {
        ReadOptions options = rules.options();
        Streaming stream = call.stream();
        LineWatch watch = new LineWatch();
        InputStream file = stream.upload((bytes, length) -> {
            if (!watch.accepts(bytes, length)) {
                throw ErrorCode.TOO_LARGE.because("a line is longer than " + PuzzleReader.MAX_RECORD
                        + " bytes; put each puzzle on a line of its own, and with curl use --data-binary @file");
            }
        });
        stream.send(
                BatchWriter.header(call.reply().format(), rate),
                PuzzleReader.readAll(file, options),
                Entry::length,
                out -> new BatchWriter(
                        solver, rate ? reasoner : null, call.reply().format(), out));
    }
}
