package dev.backtrack.queens.count;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Every way to put queens into a few neighbouring rows, by the set of columns that they take. A way is kept as its
 * diagonals, so that two fit together exactly when they share no bit:
 *
 * <pre>
 *   bit  0 + column + row      the diagonal that runs to the right on its way to the cut
 *   bit 42 + column - row      the one that runs to the left
 * </pre>
 *
 * Rows are counted from the cut, from 0, and there are at most 11.
 */
final class Strips {
    static final int MAX_ROWS = 4;
    /** The most ways that one set of columns has. */
    static final int MAX_WAYS = 24;
    /** The bit of the left-running diagonal through row 0, column 0. */
    static final int LEFT = 42;

    private static final int COLUMNS = QueensCounter.MAX_N;
    private static final int[][] BINOMIAL = pascal();
    private static final List<Strips> BY_ROWS =
            IntStream.rangeClosed(0, MAX_ROWS).mapToObj(Strips::new).toList();

    private final long[][] ways;

    private Strips(int rows) {
        ways = new long[BINOMIAL[COLUMNS][rows]][];
        fill(rows, 0, COLUMNS);
    }

    static Strips of(int rows) {
        return BY_ROWS.get(rows);
    }

    /** Row -1 is the middle row of an odd board. */
    static long diagonals(int row, int column) {
        return (column + row < 0 ? 0 : 1L << (column + row)) | 1L << (LEFT + column - row);
    }

    /** The same queens, so many rows further from the cut. */
    static long moved(long diagonals, int rows) {
        return (diagonals & 0xFFFFFFFFL) << rows | (diagonals & ~0xFFFFFFFFL) >>> rows;
    }

    long[] ways(int columns) {
        return ways[rank(columns)];
    }

    private void fill(int missing, int columns, int below) {
        if (missing == 0) {
            LongStream.Builder found = LongStream.builder();
            backtrack(0, columns, 0, found);
            ways[rank(columns)] = found.build().toArray();
        }
        for (int column = 0; column < below && missing > 0; column++) {
            fill(missing - 1, columns | 1 << column, column);
        }
    }

    private static void backtrack(int row, int columns, long used, LongConsumer found) {
        if (columns == 0) {
            found.accept(used);
        }
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            long queen = diagonals(row, Integer.numberOfTrailingZeros(rest));
            if ((queen & used) == 0) {
                backtrack(row + 1, columns ^ (rest & -rest), used | queen, found);
            }
        }
    }

    /** A set's place among all sets of its size. */
    private static int rank(int columns) {
        int rank = 0;
        for (int rest = columns, taken = 1; rest != 0; rest &= rest - 1) {
            rank += BINOMIAL[Integer.numberOfTrailingZeros(rest)][taken++];
        }
        return rank;
    }

    private static int[][] pascal() {
        int[][] binomial = new int[COLUMNS + 1][MAX_ROWS + 1];
        for (int n = 0; n <= COLUMNS; n++) {
            binomial[n][0] = 1;
            for (int k = 1; k <= MAX_ROWS && n > 0; k++) {
                binomial[n][k] = binomial[n - 1][k - 1] + binomial[n - 1][k];
            }
        }
        return binomial;
    }
}
