package dev.backtrack.sudoku.web;

import static java.util.Objects.requireNonNullElse;

import dev.backtrack.http.Call;
import dev.backtrack.sudoku.generate.Level;
import dev.backtrack.sudoku.generate.Recipe;
import dev.backtrack.sudoku.generate.Symmetry;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Pattern;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The parameters of every route that generates. */
record GenerateQuery(
        @Parameter(description = "The same parameters always give the same puzzle. Left out, a fresh seed is chosen.")
        // The suffix lets every seed that a batch hands out be used again.
        @Pattern(regexp = "^[\\s\\S]{1,100}(/[0-9]{1,13})?$", message = "a text of 1 to 100 characters")
        @Nullable
        String seed,

        @Parameter(
                description =
                        "As measured, never as wished. any digs until no clue can be spared. The default is medium for classic 9x9, and else any.")
        @Nullable
        Level difficulty,

        @Schema(defaultValue = "NONE") @Nullable Symmetry symmetry) {

    /** The seed, or a fresh one. */
    String seedFor(Call call) {
        if (seed != null) {
            return seed;
        }
        call.forbidCaching();
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    Recipe recipe() {
        return new Recipe(requireNonNullElse(difficulty, Level.MEDIUM), requireNonNullElse(symmetry, Symmetry.NONE));
    }
}
