package dev.backtrack.queens.web;

import dev.backtrack.search.Status;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

record QueensCount(
        @Schema(description = "Of the whole problem, not of this shard")
        Status status,

        int n,
        long count,
        @Nullable Integer shard,
        @Nullable Integer shards) {}
