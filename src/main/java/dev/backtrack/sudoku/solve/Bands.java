package dev.backtrack.sudoku.solve;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The geometry of a band: three rows of a classic grid, as 27 bits. Three cells of a row inside one box are a
 * <em>mini-row</em>, and a word's <em>pattern</em> says which of its nine mini-rows are occupied.
 *
 * <pre>
 *            bits of a word               bits of its pattern
 *    0  1  2 |  3  4  5 |  6  7  8            0 | 3 | 6
 *    9 10 11 | 12 13 14 | 15 16 17            1 | 4 | 7
 *   18 19 20 | 21 22 23 | 24 25 26            2 | 5 | 8
 * </pre>
 *
 * A digit takes one mini-row in each row and in each box, so its three mini-rows form a permutation matrix. Keeping
 * only the permutation matrices that fit inside the pattern applies all locked candidates of the band at once.
 */
final class Bands {
    static final int ALL = (1 << 27) - 1;
    /** Multiplying a set of columns by this repeats it in all three rows. */
    static final int EACH_ROW = 1 | 1 << 9 | 1 << 18;

    private static final int[][] PERMUTATIONS = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

    /** By pattern: the cells of the permutation matrices that fit inside it. */
    static final int[] VIABLE = table(512, Bands::viableCells);
    /** By pattern: the viable mini-rows that are alone in their row, and so must hold the digit. */
    static final int[] LOCKED = table(512, pattern -> lockedCells(VIABLE[pattern]));
    /** By set of occupied columns: the cells of the columns that are alone in their box. */
    static final int[] POINTING = table(512, columns -> aloneInBox(columns) * EACH_ROW);
    /** By pattern: the cells of every row and box that it occupies. */
    static final int[] SEEN = table(512, Bands::seenCells);
    /** By cell: the other cells of its row and box. */
    static final int[] PEERS = table(27, cell -> seenCells(pattern(1 << cell)) ^ (1 << cell));
    /** By cell: the cells of its column. */
    static final int[] COLUMN = table(27, cell -> EACH_ROW << cell % 9);

    private Bands() {}

    static int pattern(int word) {
        int firstCells = (word | word >>> 1 | word >>> 2) & 0111111111;
        return (firstCells | firstCells >>> 8 | firstCells >>> 16) & 511;
    }

    static int columns(int word) {
        return (word | word >>> 9 | word >>> 18) & 511;
    }

    private static int viableCells(int pattern) {
        int viable = 0;
        for (int[] boxOfRow : PERMUTATIONS) {
            int cells = 7 << (3 * boxOfRow[0]) | 7 << (9 + 3 * boxOfRow[1]) | 7 << (18 + 3 * boxOfRow[2]);
            viable |= (pattern(cells) & ~pattern) == 0 ? cells : 0;
        }
        return viable;
    }

    private static int seenCells(int pattern) {
        int seen = 0;
        for (int miniRow = 0; miniRow < 9; miniRow++) {
            seen |= (pattern >> miniRow & 1) * (511 << (miniRow % 3 * 9) | (7 * EACH_ROW) << (miniRow / 3 * 3));
        }
        return seen;
    }

    private static int lockedCells(int viable) {
        int locked = 0;
        for (int row = 511; row < ALL && row > 0; row <<= 9) {
            locked |= Integer.bitCount(viable & row) == 3 ? viable & row : 0;
        }
        return locked;
    }

    private static int aloneInBox(int columns) {
        int alone = 0;
        for (int box = 7; box < 512; box <<= 3) {
            alone |= Integer.bitCount(columns & box) == 1 ? columns & box : 0;
        }
        return alone;
    }

    private static int[] table(int length, IntUnaryOperator entry) {
        return IntStream.range(0, length).map(entry).toArray();
    }
}
