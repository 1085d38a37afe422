package dev.backtrack.sudoku.web;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.backtrack.http.ErrorCode;
import dev.backtrack.http.Reply;
import dev.backtrack.sudoku.generate.Level;
import dev.backtrack.sudoku.generate.Recipe;
import dev.backtrack.sudoku.generate.Symmetry;
import dev.backtrack.sudoku.generate.Variant;
import dev.backtrack.sudoku.grid.Box;
import dev.backtrack.sudoku.grid.Grid;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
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

        @Schema(defaultValue = "NONE") @Nullable Symmetry symmetry,

        @Parameter(description = "4, 6, 8, 9, 10, 12, 16 or 25")
        @Schema(defaultValue = "9")
        @Min(Grid.MIN_SIZE)
        @Max(Grid.MAX_SIZE)
        @Nullable
        Integer size,

        @Parameter(description = "All but classic are for the sizes 6 and 9")
        @Schema(defaultValue = "CLASSIC")
        @Nullable
        Variant variant) {

    /** Whether the client already has the reply, which only a seed makes repeatable. */
    boolean isUnchanged(Reply reply) {
        if (seed == null) {
            reply.forbidCaching();
        }
        return seed != null && reply.isUnchanged();
    }

    String seedOrFresh() {
        return seed != null
                ? seed
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    /** Refuses at once what is not on offer. */
    Recipe recipe() {
        int side = requireNonNullElse(size, 9);
        Variant rules = requireNonNullElse(variant, Variant.CLASSIC);
        if (!Box.USUAL_SIZES.contains(side)) {
            throw ErrorCode.INVALID_PARAMETER.because(
                    "size must be one of " + words(Box.USUAL_SIZES) + ", not " + side);
        }
        if (!Recipe.sizesFor(rules).contains(side)) {
            throw ErrorCode.UNSUPPORTED.because(
                    "variant=" + words(List.of(rules)) + " is offered for the sizes " + words(Recipe.sizesFor(rules)));
        }
        Level usual = side == 9 && rules == Variant.CLASSIC ? Level.MEDIUM : Level.ANY;
        Recipe recipe = new Recipe(
                side, rules, requireNonNullElse(difficulty, usual), requireNonNullElse(symmetry, Symmetry.NONE));
        if (!recipe.levelsOffered().contains(recipe.level())) {
            throw ErrorCode.UNSUPPORTED.because("for a " + words(List.of(rules)) + " puzzle of size " + side
                    + ", difficulty must be one of " + words(recipe.levelsOffered()));
        }
        return recipe;
    }

    private static String words(List<?> values) {
        return values.stream().map(Object::toString).collect(joining(", ")).toLowerCase(Locale.ROOT);
    }
}
