package dev.backtrack.sudoku.web;

import dev.backtrack.http.reply.Reply;
import dev.backtrack.search.Status;
import dev.backtrack.search.Tally;
import io.swagger.v3.oas.annotations.media.Schema;

record SudokuCount(
        Status status,
        long count,

        @Schema(description = "False when the count stopped at the limit")
        boolean complete) implements Reply.WithVerdict {
    static SudokuCount of(Tally tally) {
        return new SudokuCount(tally.status(), tally.count(), tally.complete());
    }
}
