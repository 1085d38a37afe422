package dev.backtrack.search;

/**
 * A puzzle's side of a search: its state and its propagation.
 *
 * <p>A tree keeps one frame of state per depth, so nothing is ever undone. {@link #root} and {@link #branch} each build a frame, and
 * describe its node in one number. A positive number is how many branches the node has, {@link #DEAD_END} means that it
 * has no solution, and a negative number is a leaf that stands for {@link #solutions that many solutions}.
 *
 * <p>Branching never depends on clocks or the number of cores. In a tree whose paths are handed out as cursors or
 * shards, it may depend only on the path from the root. Other trees may learn from their history, and are never resumed.
 */
public interface Tree {
    long DEAD_END = 0;
    long SOLVED = -1;

    /** Builds frame 0. */
    long root();

    /** Builds frame {@code depth + 1} from frame {@code depth}, whose branches are taken in rising order. */
    long branch(int depth, int branch);

    /** Roughly how many nanoseconds a node takes, so that the clock is read neither too often nor too rarely. */
    int nodeCost();

    /** A leaf whose subtree the tree has counted itself. */
    static long solutions(long count) {
        return -count;
    }
}
