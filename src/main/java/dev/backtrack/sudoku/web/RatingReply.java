package dev.backtrack.sudoku.web;

import dev.backtrack.search.Status;
import dev.backtrack.sudoku.logic.Difficulty;
import dev.backtrack.sudoku.logic.Rating;
import dev.backtrack.sudoku.logic.Technique;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "Unless the status is OK, there is no rating and there are no steps")
record RatingReply(
        Status status,

        @Schema(description = "On the scale of Sudoku Explainer 1.2.1") @Nullable
        Double rating,

        @Nullable Difficulty difficulty,

        @Schema(description = "The hardest that is needed") @Nullable
        Technique technique,

        @Schema(description = "Whether the techniques ran out") @Nullable
        Boolean ratingIsLowerBound,

        @Schema(description = "Only from /sudoku/explain") @Nullable
        List<StepReply> steps) {

    static RatingReply unrated(Status status) {
        return new RatingReply(status, null, null, null, null, null);
    }

    static RatingReply of(Rating rating, @Nullable List<StepReply> steps) {
        return new RatingReply(
                Status.OK, rating.value(), rating.difficulty(), rating.technique(), rating.isLowerBound(), steps);
    }
}
