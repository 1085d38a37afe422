package dev.backtrack.sudoku.web.puzzle;

import dev.backtrack.http.route.BodyOptions;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.jspecify.annotations.Nullable;

/** Documents the body of a route that takes one puzzle. The reader goes by the content, whatever its type says. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@BodyOptions(RulesQuery.class)
@RequestBody(
        required = true,
        description = "One puzzle: JSON, text as it was saved or pasted, or f-puzzles JSON or a link that holds it",
        content = {
            @Content(
                    mediaType = "application/json",
                    schema = @Schema(implementation = PuzzleBody.PuzzleRequest.class),
                    examples = {
                        @ExampleObject(name = "Classic", value = "{\"puzzle\": \"" + Examples.CLASSIC + "\"}"),
                        @ExampleObject(name = "Diagonal", value = Examples.DIAGONAL),
                        @ExampleObject(name = "Jigsaw", value = Examples.JIGSAW),
                        @ExampleObject(name = "Killer", value = Examples.KILLER),
                        @ExampleObject(name = "Thermometers", value = Examples.THERMO),
                        @ExampleObject(name = "Mixed rules", value = Examples.MIXED_RULES)
                    }),
            @Content(
                    mediaType = "text/plain",
                    schema = @Schema(type = "string"),
                    examples = @ExampleObject(name = "Console layout", value = Examples.CONSOLE))
        })
public @interface PuzzleBody {
    record PuzzleRequest(
            @Schema(description = "Rows of digits, with 0 for a blank; a string works too") @Nullable
            Rows puzzle,

            @Nullable RulesJson rules) {}
}
