package dev.backtrack.search;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/** A tree whose shape follows from a seed. A node is known by a hash of its path. */
final class RandomTree implements Tree {
    private static final int DEPTH = 20;

    private final long[] frames = new long[DEPTH + 1];
    private final int nodeCost;

    RandomTree(long seed, int nodeCost) {
        frames[0] = seed;
        this.nodeCost = nodeCost;
    }

    /** The solutions in order, by plain recursion. */
    static List<Long> solutions(long node, int depth) {
        long shape = shape(node, depth);
        return shape < 0
                ? List.of(node)
                : LongStream.range(0, shape)
                        .boxed()
                        .flatMap(branch -> solutions(child(node, branch), depth + 1).stream())
                        .toList();
    }

    long node(int depth) {
        return frames[depth];
    }

    @Override
    public long root() {
        return shape(frames[0], 0);
    }

    @Override
    public long branch(int depth, int branch) {
        frames[depth + 1] = child(frames[depth], branch);
        return shape(frames[depth + 1], depth + 1);
    }

    @Override
    public int nodeCost() {
        return nodeCost;
    }

    private static long child(long node, long branch) {
        return new SplittableRandom(node + branch + 1).nextLong();
    }

    private static long shape(long node, int depth) {
        return new SplittableRandom(node).nextInt(-1, depth == DEPTH ? 1 : 4);
    }
}
