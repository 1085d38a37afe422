package dev.backtrack.search;

/** One of {@code count} shares of a tree; {@code index} runs from 0. */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(0, 1);

    public Shard {
        if (index < 0 || index >= count) {
            throw new IllegalArgumentException("There is no shard " + index + " of " + count);
        }
    }

    /** Subtrees are dealt out in turn, since neighbours cost about the same. */
    boolean owns(long subtree) {
        return subtree % count == index;
    }
}
