package dev.backtrack.sudoku.web;

import dev.backtrack.drawing.Svg;
import dev.backtrack.http.Call;
import dev.backtrack.http.Format;
import dev.backtrack.http.Replies;
import dev.backtrack.search.Findings;
import dev.backtrack.search.Status;
import dev.backtrack.search.Step;
import dev.backtrack.sudoku.format.Submission;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.print.GridDrawing;
import dev.backtrack.sudoku.solve.SudokuSolver;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Sudoku")
final class SolveController {
    private static final long MAX_COUNT = 1L << 53;
    /** The heap that one cell of one solution takes while it waits to be written. */
    private static final int HEAP_PER_CELL = 2;

    record SudokuCount(
            Status status,
            long count,

            @Schema(description = "False when the count stopped at the limit")
            boolean complete) {}

    private final SudokuSolver solver;

    SolveController(SudokuSolver solver) {
        this.solver = solver;
    }

    @PostMapping("/sudoku/solve")
    @Operation(summary = "Solve a puzzle, and prove whether its solution is the only one")
    @PuzzleBody
    @Replies(
            value = SolveReply.class,
            formats = {Format.JSON, Format.TEXT, Format.SVG},
            onTimeout = "add givens")
    void solveSudoku(
            @RequestParam(defaultValue = "2")
                    @Parameter(description = "The most solutions to return")
                    @Min(1)
                    @Max(1000)
                    int limit,
            @ParameterObject RulesQuery rules,
            Call call)
            throws IOException {
        Submission submission = rules.read(call);
        Puzzle puzzle = submission.puzzle();
        if (limit > 2) {
            call.reserveHeap((long) HEAP_PER_CELL * limit * puzzle.givens().cellCount());
        }
        Findings<Grid> found = call.compute(meter -> solver.solve(puzzle, limit, meter));
        call.reply().proves(found.status());
        if (call.reply().format() == Format.TEXT) {
            call.reply().send(out -> SolveReply.writeText(found, submission.alphabet(), out));
        } else if (call.reply().format() == Format.SVG) {
            call.reply()
                    .sendText(Svg.of(
                            GridDrawing.ofAnswer(puzzle, found.found(), submission.alphabet()),
                            "Sudoku: " + found.status()));
        } else {
            call.reply().sendJson(SolveReply.of(puzzle, found));
        }
    }

    @PostMapping("/sudoku/count")
    @Operation(summary = "Count the solutions of a puzzle")
    @PuzzleBody
    @Replies(value = SudokuCount.class, onTimeout = "lower limit")
    void countSudoku(
            @RequestParam(defaultValue = "1000000")
                    @Parameter(description = "Where to stop counting")
                    @Min(1)
                    @Max(MAX_COUNT)
                    long limit,
            @ParameterObject RulesQuery rules,
            Call call)
            throws IOException {
        Puzzle puzzle = rules.read(call).puzzle();
        // Even with limit=1, the status needs a look for a second solution.
        long sought = Math.max(2, limit);
        long found = call.compute(meter -> solver.count(puzzle, sought, meter));
        Status status =
                Status.of(found, found < sought ? Step.EXHAUSTED : Step.FOUND).orElseThrow();
        call.reply().sendJson(new SudokuCount(call.reply().proves(status), Math.min(found, limit), found < limit));
    }
}
