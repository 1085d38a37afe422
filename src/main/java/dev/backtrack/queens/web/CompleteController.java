package dev.backtrack.queens.web;

import dev.backtrack.http.Call;
import dev.backtrack.http.Replies;
import dev.backtrack.queens.Board;
import dev.backtrack.queens.PartialBoard;
import dev.backtrack.queens.QueensSolver;
import dev.backtrack.queens.Query;
import dev.backtrack.queens.Square;
import dev.backtrack.search.Findings;
import dev.backtrack.search.Status;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "N-Queens")
final class CompleteController {
    private static final int MAX_CONFLICTS = 1000;

    record QueensRequest(
            @Nullable List<Square> queens,
            @Nullable List<Square> blocked,

            @Schema(description = "Rows of Q, . and X (blocked)") @Nullable
            List<String> board) {}

    record Attack(List<Square> cells) {}

    record QueensReply(
            Status status,
            int n,

            @Schema(description = "With layout=board") @Nullable
            List<List<String>> solutions,

            @Schema(description = "With layout=columns") @Nullable
            List<List<Integer>> columns,

            @Schema(description = "Whether no other solution exists")
            boolean complete,

            @Schema(description = "With NONE: up to 1,000 pairs of queens that attack each other") @Nullable
            List<Attack> conflicts) {}

    private final QueensSolver solver;

    CompleteController(QueensSolver solver) {
        this.solver = solver;
    }

    @PostMapping("/queens/{n}/solve")
    @Operation(summary = "Complete a board, or verify a full one")
    @RequestBody(
            content = {
                @Content(
                        mediaType = "application/json",
                        schema = @Schema(implementation = QueensRequest.class),
                        examples =
                                @ExampleObject(
                                        name = "Cells",
                                        value =
                                                "{\"queens\": [{\"row\": 1, \"column\": 4}], \"blocked\": [{\"row\": 2, \"column\": 1}]}")),
                @Content(
                        mediaType = "text/plain",
                        schema = @Schema(type = "string"),
                        examples =
                                @ExampleObject(
                                        name = "Board",
                                        value =
                                                "...Q....\nX.......\n........\n........\n........\n........\n........\n........\n"))
            })
    @Replies(value = QueensReply.class, onTimeout = "place more queens")
    void solveQueens(
            @PathVariable @Parameter(example = "8") @Min(1) @Max(Query.MAX_SEARCH) int n,
            @RequestParam(defaultValue = "2")
                    @Parameter(description = "The most solutions to return")
                    @Min(1)
                    @Max(1000)
                    int limit,
            @RequestParam(defaultValue = "BOARD") Layout layout,
            Call call)
            throws IOException {
        PartialBoard start = PartialBoardReader.read(call.body(), n);
        Findings<Board> found = call.compute(meter -> solver.solve(start, limit, meter));
        List<Attack> conflicts = call.reply().proves(found.status()) == Status.NONE
                ? start.attacks().limit(MAX_CONFLICTS).map(Attack::new).toList()
                : null;
        List<Board> boards = found.solutions();
        call.reply()
                .sendJson(new QueensReply(
                        found.status(), n, layout.rows(boards), layout.columns(boards), found.complete(), conflicts));
    }
}
