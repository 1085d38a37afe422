package dev.backtrack.search;

import dev.backtrack.refusal.ErrorCode;
import org.jspecify.annotations.Nullable;

/** One of {@code count} shares of a tree; {@code index} runs from 0. */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(0, 1);

    public Shard {
        if (index < 0 || index >= count) {
            throw ErrorCode.INVALID_PARAMETER.because(
                    "with shards=" + count + ", shard must be from 0 to " + (count - 1));
        }
    }

    /** The shard that a request's two parameters name, or the whole tree if it has neither. */
    public static Shard of(@Nullable Integer index, @Nullable Integer count) {
        if (index == null && count == null) {
            return WHOLE;
        }
        if (index == null || count == null) {
            throw ErrorCode.INVALID_PARAMETER.because("shard and shards go together, as in shard=0&shards=8");
        }
        return new Shard(index, count);
    }

    /** Subtrees are dealt out in turn, which balances the shards because neighbouring subtrees cost about the same. */
    boolean owns(long subtree) {
        return subtree % count == index;
    }
}
