package dev.backtrack.queens.web;

import dev.backtrack.http.Call;
import dev.backtrack.http.ErrorCode;
import dev.backtrack.http.Replies;
import dev.backtrack.queens.QueensCounter;
import dev.backtrack.queens.Query;
import dev.backtrack.search.Shard;
import dev.backtrack.search.Status;
import dev.backtrack.search.Workers;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "N-Queens")
final class CountController {
    private static final int MAX_SHARDS = 1_000_000;
    /** From here up, a whole count takes more than a moment. */
    private static final int LONG_N = 14;

    record QueensCount(
            @Schema(description = "Of the whole problem, not of this shard")
            Status status,

            int n,
            long count,
            @Nullable Integer shard,
            @Nullable Integer shards) {}

    private final QueensCounter counter;

    CountController(QueensCounter counter) {
        this.counter = counter;
    }

    @GetMapping("/queens/{n}/count")
    @Operation(
            summary = "Count the solutions",
            description = "Always computed. The shares of all shards add up to the total.")
    @Replies(
            value = QueensCount.class,
            onTimeout = "split the count with shards=k, ask for shard=0 to k-1, and add the counts up")
    void countQueens(
            @PathVariable @Parameter(example = "12") @Min(1) @Max(QueensCounter.MAX_N) int n,
            @RequestParam(defaultValue = "false") @Parameter(description = "Count classes of rotations and reflections")
                    boolean distinct,
            @RequestParam(required = false)
                    @Parameter(description = "Which share, from 0")
                    @Min(0)
                    @Max(MAX_SHARDS - 1)
                    @Nullable
                    Integer shard,
            @RequestParam(required = false)
                    @Parameter(description = "How many shares")
                    @Min(1)
                    @Max(MAX_SHARDS)
                    @Nullable
                    Integer shards,
            Call call)
            throws IOException {
        Query query = new Query(n, distinct);
        Shard share = share(shard, shards);
        Workers workers = n < LONG_N ? call.thisThread() : call.workers();
        if (n >= LONG_N) {
            call.reserveHeap(QueensCounter.HEAP_PER_THREAD * workers.threads());
        }
        call.reply().sendJson(new QueensCount(query.status(), n, counter.count(query, share, workers), shard, shards));
    }

    private static Shard share(@Nullable Integer shard, @Nullable Integer shards) {
        if (shard == null && shards == null) {
            return Shard.WHOLE;
        }
        if (shard == null || shards == null) {
            throw ErrorCode.INVALID_PARAMETER.because("shard and shards go together, as in shard=0&shards=8");
        }
        if (shard >= shards) {
            throw ErrorCode.INVALID_PARAMETER.because(
                    "with shards=" + shards + ", shard must be from 0 to " + (shards - 1));
        }
        return new Shard(shard, shards);
    }
}
