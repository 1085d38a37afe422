package dev.backtrack.sudoku.web;

import static java.util.Objects.requireNonNull;

import dev.backtrack.http.Call;
import dev.backtrack.http.ErrorCode;
import dev.backtrack.http.Replies;
import dev.backtrack.search.Findings;
import dev.backtrack.search.Meter;
import dev.backtrack.search.Status;
import dev.backtrack.sudoku.format.Submission;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.logic.Deduction;
import dev.backtrack.sudoku.logic.Progress;
import dev.backtrack.sudoku.logic.Rating;
import dev.backtrack.sudoku.logic.SudokuReasoner;
import dev.backtrack.sudoku.solve.SudokuSolver;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Reasoning")
final class ReasonController {
    record CheckReply(
            Status status,

            @Schema(description = "The cells that are wrong; never the right digit") @Nullable
            List<Cell> mistakes,

            @Schema(description = "The cells that are still empty") @Nullable
            Integer remaining,

            @Nullable Boolean solved) {}

    record HintReply(
            Status status,

            @Schema(description = "If there are any, there are no steps") @Nullable
            List<Cell> mistakes,

            @Schema(description = "The cell that the last step fills") @Nullable
            Cell cell,

            @Schema(description = "The easiest steps up to the next placement") @Nullable
            List<StepReply> steps) {}

    private final SudokuSolver solver;
    private final SudokuReasoner reasoner;

    ReasonController(SudokuSolver solver, SudokuReasoner reasoner) {
        this.solver = solver;
        this.reasoner = reasoner;
    }

    static Puzzle requireNoCages(Puzzle puzzle) {
        if (!puzzle.rules().cages().isEmpty()) {
            throw ErrorCode.UNSUPPORTED.because(
                    "puzzles with cages are not rated, explained or hinted; they can be solved, counted and checked");
        }
        return puzzle;
    }

    @PostMapping("/sudoku/rate")
    @Operation(summary = "Rate a puzzle by the hardest technique that it needs")
    @UncagedBody
    @Replies(RatingReply.class)
    void rateSudoku(@ParameterObject RulesQuery rules, Call call) throws IOException {
        Puzzle puzzle = requireNoCages(rules.read(call).puzzle());
        answer(
                call,
                puzzle,
                RatingReply::unrated,
                (solution, meter) -> RatingReply.of(reasoner.rate(puzzle, solution, meter), null));
    }

    @PostMapping("/sudoku/explain")
    @Operation(summary = "Solve a puzzle step by step, as a person would")
    @UncagedBody
    @Replies(value = RatingReply.class, onTimeout = "ask for one hint at a time")
    void explainSudoku(@ParameterObject RulesQuery rules, Call call) throws IOException {
        Puzzle puzzle = requireNoCages(rules.read(call).puzzle());
        answer(call, puzzle, RatingReply::unrated, (solution, meter) -> {
            List<Deduction> steps = reasoner.explain(puzzle, solution, meter);
            return RatingReply.of(Rating.of(steps), StepReply.of(steps));
        });
    }

    @PostMapping("/sudoku/check")
    @Operation(summary = "Find a player's mistakes")
    @PlayBody
    @Replies(CheckReply.class)
    void checkSudoku(@ParameterObject RulesQuery rules, Call call) throws IOException {
        Submission sent = rules.read(call);
        Progress progress = new Progress(sent.puzzle(), sent.entries(), sent.candidates());
        answer(call, sent.puzzle(), status -> new CheckReply(status, null, null, null), (solution, meter) -> {
            List<Cell> mistakes = progress.mistakes(solution);
            return new CheckReply(
                    Status.OK, mistakes, progress.remaining(), mistakes.isEmpty() && progress.remaining() == 0);
        });
    }

    @PostMapping("/sudoku/hint")
    @Operation(summary = "Give a player the next hint, or their mistakes")
    @PlayBody
    @Replies(HintReply.class)
    void hintSudoku(@ParameterObject RulesQuery rules, Call call) throws IOException {
        Submission sent = rules.read(call);
        Progress progress = new Progress(requireNoCages(sent.puzzle()), sent.entries(), sent.candidates());
        answer(call, sent.puzzle(), status -> new HintReply(status, null, null, null), (solution, meter) -> {
            List<Cell> mistakes = progress.mistakes(solution);
            if (!mistakes.isEmpty()) {
                return new HintReply(Status.OK, mistakes, null, null);
            }
            List<Deduction> steps = reasoner.hint(progress.asPuzzle(), solution, meter);
            Cell cell = steps.isEmpty()
                    ? null
                    : steps.get(steps.size() - 1).placements().get(0).cell();
            return new HintReply(Status.OK, mistakes, cell, StepReply.of(steps));
        });
    }

    /** Reasons about the puzzle if it has exactly one solution, and else sends its status alone. */
    private <T> void answer(Call call, Puzzle puzzle, Function<Status, T> bare, BiFunction<Grid, Meter, T> reply)
            throws IOException {
        call.reply().sendJson(requireNonNull(call.compute(meter -> {
            Findings<Grid> found = solver.solve(puzzle, 1, meter);
            return call.reply().proves(found.status()) == Status.OK
                    ? reply.apply(found.solutions().get(0), meter)
                    : bare.apply(found.status());
        })));
    }
}
