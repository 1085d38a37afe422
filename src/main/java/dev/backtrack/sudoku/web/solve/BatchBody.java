package dev.backtrack.sudoku.web.solve;

import dev.backtrack.http.route.BodyOptions;
import dev.backtrack.sudoku.web.puzzle.Examples;
import dev.backtrack.sudoku.web.puzzle.RulesQuery;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Documents the body of a route that takes a file of puzzles. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@BodyOptions(RulesQuery.class)
@RequestBody(
        required = true,
        description = "A puzzle to a line, grid after grid, CSV, OpenSudoku XML, a JSON array or JSON Lines",
        content = {
            @Content(
                    mediaType = "text/plain",
                    schema = @Schema(type = "string"),
                    examples = @ExampleObject(name = "A puzzle to a line", value = Examples.BATCH)),
            @Content(mediaType = "multipart/form-data", schema = @Schema(implementation = BatchBody.PuzzleFile.class))
        })
public @interface BatchBody {
    record PuzzleFile(
            @Schema(type = "string", format = "binary") String file) {}
}
