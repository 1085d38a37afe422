package dev.backtrack.queens.web;

import dev.backtrack.http.Call;
import dev.backtrack.http.Format;
import dev.backtrack.http.Replies;
import dev.backtrack.queens.QueensLister;
import dev.backtrack.search.Status;
import dev.backtrack.search.Step;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "N-Queens")
final class QueensController {
    record QueensPage(Status status, int n, List<List<String>> solutions, boolean complete, int count) {}

    private final QueensLister lister;

    QueensController(QueensLister lister) {
        this.lister = lister;
    }

    @GetMapping("/queens/{n}")
    @Operation(summary = "List the solutions")
    @Replies(value = QueensPage.class, formats = Format.JSON)
    void list(@PathVariable @Parameter(example = "8") @Min(1) @Max(12) int n, Call call) throws IOException {
        List<List<String>> boards = call.compute(meter -> lister.all(n, meter)).stream()
                .map(board -> Arrays.stream(board)
                        .mapToObj(column -> ".".repeat(column) + "Q" + ".".repeat(n - 1 - column))
                        .toList())
                .toList();
        call.sendJson(
                new QueensPage(Status.of(boards.size(), Step.EXHAUSTED).orElseThrow(), n, boards, true, boards.size()));
    }
}
