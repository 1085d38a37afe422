package dev.backtrack.sudoku.web.book;

import static java.util.Objects.requireNonNullElse;

import dev.backtrack.sudoku.print.book.BookPlan;
import dev.backtrack.sudoku.print.book.Paper;
import dev.backtrack.sudoku.web.GenerateQuery;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import org.jspecify.annotations.Nullable;

/** The parameters of a book's size and look. */
record BookQuery(
        @Schema(defaultValue = "12") @Min(1) @Max(500) @Nullable
        Integer count,

        @Parameter(description = "1, 2, 4 or 6") @Schema(defaultValue = "4") @Min(1) @Max(6) @Nullable
        Integer perPage,

        @Schema(defaultValue = "A4") @Nullable Paper paper,

        @Parameter(description = "In Latin, Greek or Cyrillic letters")
        @Pattern(regexp = "^[\\s\\S]{0,100}$", message = "must be a text of up to 100 characters")
        @Nullable
        String title) {
    BookPlan planFor(GenerateQuery puzzles) {
        return new BookPlan(
                puzzles.seedOrFresh(),
                puzzles.recipe(),
                requireNonNullElse(count, 12),
                requireNonNullElse(perPage, 4),
                requireNonNullElse(paper, Paper.A4),
                requireNonNullElse(title, ""));
    }
}
