package dev.backtrack.sudoku.web;

import dev.backtrack.search.Status;
import dev.backtrack.sudoku.format.Alphabet;
import dev.backtrack.sudoku.format.GridText;
import dev.backtrack.sudoku.generate.Generated;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.logic.Difficulty;
import dev.backtrack.sudoku.logic.Rating;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

record GenerateReply(
        Status status,
        Rows puzzle,
        Rows solution,

        @Schema(description = "For all but classic 9x9") @Nullable
        RulesJson rules,

        int clues,
        String seed,
        @Schema(description = "As measured") @Nullable Difficulty difficulty,
        @Nullable Double rating) {
    static final String CSV_HEADER = "seed,puzzle,solution,clues,rating,difficulty\n";

    static GenerateReply of(Generated made) {
        Grid givens = made.puzzle().givens();
        Rating rating = made.rating();
        return new GenerateReply(
                Status.OK,
                new Rows(givens),
                new Rows(made.solution()),
                RulesJson.of(made.puzzle().rules()),
                givens.clues(),
                made.seed(),
                rating == null ? null : rating.difficulty(),
                rating == null ? null : rating.value());
    }

    static void writeCsv(Generated made, Csv csv) throws IOException {
        Grid givens = made.puzzle().givens();
        csv.writeRated(
                made.rating(),
                Csv.inert(made.seed()),
                GridText.line(givens, Alphabet.NUMBERS),
                GridText.line(made.solution(), Alphabet.NUMBERS),
                String.valueOf(givens.clues()));
    }
}
