package dev.backtrack.queens;

import dev.backtrack.search.Shard;
import dev.backtrack.search.Split;
import dev.backtrack.search.Workers;

/** Counts solutions, on all cores. Every method throws {@link OutOfTimeException} rather than return part of a count. */
public final class QueensCounter {
    public static final int MAX_N = 22;
    /** The most heap that one counting thread takes. */
    public static final long HEAP_PER_THREAD = 2L * HalfBoards.CAPACITY * Long.BYTES + (1 << 16);

    /** Deep enough for a million shards of the largest boards to get a few subtrees each. */
    private static final int DISTINCT_SPLIT_DEPTH = 6;

    public long count(Query query, Shard shard, Workers workers) {
        int n = query.n();
        if (!query.distinct() || n == 1) {
            return countAll(n, shard, workers);
        }
        if (shard.count() > 1) {
            // The formula below cannot be cut into whole numbers, so a share counts its classes one by one.
            Split split = new Split(meter -> new DistinctTree(n), Math.min(n / 3, DISTINCT_SPLIT_DEPTH), shard);
            return workers.sum(split::count);
        }
        // Burnside's lemma: no board above 1 is its own reflection, and two of the eight symmetries are quarter turns.
        return (countAll(n, shard, workers) + countTurned(n, 2, workers) + 2 * countTurned(n, 4, workers)) / 8;
    }

    private static long countAll(int n, Shard shard, Workers workers) {
        return workers.sum(new Split(meter -> new ColumnSetTree(n, meter), ColumnSetTree.leafDepth(n), shard)::count);
    }

    private static long countTurned(int n, int turns, Workers workers) {
        return workers.sum(new Split(meter -> new TurnedTree(n, turns), 2, Shard.WHOLE)::count);
    }
}
