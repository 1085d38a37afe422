package dev.backtrack.sudoku.web.reason;

import dev.backtrack.http.route.BodyOptions;
import dev.backtrack.sudoku.web.puzzle.Examples;
import dev.backtrack.sudoku.web.puzzle.PuzzleBody;
import dev.backtrack.sudoku.web.puzzle.RulesQuery;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Documents the body of a route that takes one puzzle without cages. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@BodyOptions(RulesQuery.class)
@RequestBody(
        required = true,
        description = "One puzzle: JSON, or text as it was saved or pasted",
        content = {
            @Content(
                    mediaType = "application/json",
                    schema = @Schema(implementation = PuzzleBody.PuzzleRequest.class),
                    examples = {
                        @ExampleObject(name = "Classic", value = "{\"puzzle\": \"" + Examples.CLASSIC + "\"}"),
                        @ExampleObject(name = "Diagonal", value = Examples.DIAGONAL),
                        @ExampleObject(name = "Jigsaw", value = Examples.JIGSAW)
                    }),
            @Content(
                    mediaType = "text/plain",
                    schema = @Schema(type = "string"),
                    examples = @ExampleObject(name = "Console layout", value = Examples.CONSOLE))
        })
@interface UncagedBody {}
