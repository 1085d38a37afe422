package dev.backtrack.sudoku.web.reason;

import dev.backtrack.http.reply.Reply;
import dev.backtrack.search.Status;
import dev.backtrack.sudoku.format.puzzle.Submission;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.tutor.Judged;
import dev.backtrack.sudoku.tutor.SudokuTutor.Hint;
import dev.backtrack.sudoku.web.puzzle.Ignored;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

record HintReply(
        Status status,

        @Schema(description = "If there are any, there are no steps") @Nullable
        List<Cell> mistakes,

        @Schema(description = "The cell that the last step fills") @Nullable
        Cell cell,

        @Schema(description = "The easiest steps up to the next placement") @Nullable
        List<StepReply> steps,

        @Ignored @Nullable List<String> ignored)
        implements Reply.WithVerdict {
    static HintReply of(Submission sent, Judged<Hint> hint) {
        List<Deduction> steps = hint.part(Hint::steps);
        return new HintReply(
                hint.status(),
                hint.part(Hint::mistakes),
                hint.part(Hint::cell),
                steps == null ? null : StepReply.of(steps),
                sent.ignored());
    }
}
