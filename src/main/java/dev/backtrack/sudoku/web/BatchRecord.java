package dev.backtrack.sudoku.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.backtrack.http.ErrorCode;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "One line of a batch: the reply of /sudoku/solve, or else an error")
record BatchRecord(
        @Schema(description = "The line on which the puzzle starts")
        long line,

        @JsonUnwrapped @Nullable SolveReply reply,
        @Nullable RecordError error) {

    record RecordError(ErrorCode code, String detail) {}
}
