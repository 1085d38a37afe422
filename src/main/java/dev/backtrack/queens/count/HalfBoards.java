package dev.backtrack.queens.count;

import dev.backtrack.search.Meter;

/**
 * Backtracks half a board within a set of columns: the outermost rows one by one, and the rest as two {@link Strips}.
 * Of each way to fill it, only a key is kept: the diagonals that cross the cut. The same diagonal has the same bit in
 * the keys of both halves.
 */
final class HalfBoards {
    /** The keys held at a time. Only boards from about 20 up have halves with more. */
    static final int CAPACITY = 1 << 17;

    private static final int WORK_PER_PAIR_OF_STRIPS = 15_000;

    /** Takes the keys found since the last call, and may reorder them. */
    interface Sink {
        void accept(long[] keys, int count);
    }

    private final int n;
    private final boolean upper;
    private final int stripRows;
    private final Strips strips;
    private final Meter meter;
    private final long[] inner = new long[Strips.MAX_WAYS];
    private final long[] keys;

    private int count;
    private long middleQueen;
    private Sink sink = (none, zero) -> {};

    HalfBoards(int n, boolean upper, int capacity, Meter meter) {
        this.n = n;
        this.upper = upper;
        this.meter = meter;
        stripRows = Math.min(Strips.MAX_ROWS, n / 4);
        strips = Strips.of(stripRows);
        keys = new long[capacity + Strips.MAX_WAYS * Strips.MAX_WAYS];
    }

    /** How many diagonals of one direction cross the cut. */
    static int diagonals(int n) {
        return n - 1 + n % 2;
    }

    /** {@code middle} is the middle queen's column as a bit, or 0 on an even board. */
    void enumerate(int columns, int middle, Sink target) {
        sink = target;
        middleQueen = middle == 0 ? 0 : Strips.diagonals(-1, Integer.numberOfTrailingZeros(middle));
        fillRow(n / 2 - 1, columns, middleQueen);
        flush();
    }

    private void fillRow(int row, int columns, long used) {
        if (row < 2 * stripRows) {
            meter.charge(WORK_PER_PAIR_OF_STRIPS);
            shareColumns(stripRows, columns, 0, columns, used);
            return;
        }
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            long queen = Strips.diagonals(row, Integer.numberOfTrailingZeros(rest));
            if ((queen & used) == 0) {
                fillRow(row - 1, columns ^ (rest & -rest), used | queen);
            }
        }
    }

    /** Tries every way to give the outer strip {@code missing} more of the columns on offer. */
    private void shareColumns(int missing, int offer, int outer, int columns, long used) {
        if (missing == 0) {
            pair(strips.ways(outer), strips.ways(columns ^ outer), used);
            return;
        }
        for (int rest = offer; Integer.bitCount(rest) >= missing; rest &= rest - 1) {
            shareColumns(missing - 1, rest & (rest - 1), outer | (rest & -rest), columns, used);
        }
    }

    /** Every candidate is written, and the count moves on only if it fits: that costs less than a wrong guess. */
    private void pair(long[] outerWays, long[] innerWays, long used) {
        int innerCount = 0;
        for (long way : innerWays) {
            inner[innerCount] = way;
            innerCount += isNone(way & used);
        }
        int found = count;
        for (long way : outerWays) {
            long outer = Strips.moved(way, stripRows);
            for (int at = 0; at < innerCount && (outer & used) == 0; at++) {
                keys[found] = used | outer | inner[at];
                found += isNone(outer & inner[at]);
            }
        }
        count = found;
        if (count > keys.length - Strips.MAX_WAYS * Strips.MAX_WAYS) {
            flush();
        }
    }

    /** A diagonal is named by where it meets the middle row, or else by the gap between columns where it is cut. */
    private void flush() {
        int found = count;
        int width = diagonals(n);
        long crossing = (1L << width) - 1;
        for (int at = 0; at < found; at++) {
            long diagonals = keys[at] ^ middleQueen;
            long right = (diagonals << (n % 2)) & crossing;
            long left = (diagonals >>> (Strips.LEFT + 1)) & crossing;
            keys[at] = upper ? right | left << width : left | right << width;
        }
        count = 0;
        sink.accept(keys, found);
    }

    private static int isNone(long bits) {
        return Long.numberOfTrailingZeros(bits) >>> 6;
    }
}
