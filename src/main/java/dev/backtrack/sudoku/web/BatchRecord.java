package dev.backtrack.sudoku.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.sudoku.logic.Difficulty;
import dev.backtrack.sudoku.logic.Rating;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "One line of a batch: the reply of /sudoku/solve, or else an error")
record BatchRecord(
        @Schema(description = "The line on which the puzzle starts")
        long line,

        @JsonUnwrapped @Nullable SolveReply reply,

        @Schema(description = "With rate=true, for a puzzle with one solution") @Nullable
        Double rating,

        @Nullable Difficulty difficulty,
        @Nullable Boolean ratingIsLowerBound,
        @Nullable RecordError error) {

    record RecordError(ErrorCode code, String detail) {}

    static BatchRecord of(long line, SolveReply reply, @Nullable Rating rating) {
        return rating == null
                ? new BatchRecord(line, reply, null, null, null, null)
                : new BatchRecord(line, reply, rating.value(), rating.difficulty(), rating.isLowerBound(), null);
    }

    static BatchRecord failed(long line, ErrorCode code, String detail) {
        return new BatchRecord(line, null, null, null, null, new RecordError(code, detail));
    }
}
