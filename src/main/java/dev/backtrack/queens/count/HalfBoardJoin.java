package dev.backtrack.queens.count;

import dev.backtrack.search.Meter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Counts the pairs of an upper and a lower half whose keys share no diagonal.
 *
 * <p>The lower halves are split by the diagonals nearest the middle, which about half of them use; those that use one
 * need only meet the upper halves that do not. A block of up to 256 is then indexed, one bit for each:
 *
 * <pre>
 *   diagonals of an upper half:   000101 | 100000 | ...     six at a time
 *   table 0, entry 000101:        0110100...                the lower halves that use one of those two
 *   table 1, entry 100000:        0010010...
 *   or:                           0110110...                its partners are the zeros
 * </pre>
 */
final class HalfBoardJoin {
    private static final int WORDS = 4;
    private static final int BLOCK = 64 * WORDS;
    private static final int GROUP = 6;
    private static final int ENTRIES = 1 << GROUP;

    private final Meter meter;
    private final HalfBoards upperHalves;
    private final HalfBoards lowerHalves;
    private final int[] splitOrder;
    private final int tableCount;
    private final long[] tables;
    /** By diagonal: the lower halves of the block that use it. */
    private final long[] users = new long[64 * WORDS];

    private final long[] square = new long[64];
    private long pairs;

    HalfBoardJoin(int n, Meter meter) {
        this(n, (int) Math.min(HalfBoards.CAPACITY, 4L << n), meter);
    }

    HalfBoardJoin(int n, int capacity, Meter meter) {
        this.meter = meter;
        upperHalves = new HalfBoards(n, true, capacity, meter);
        lowerHalves = new HalfBoards(n, false, capacity, meter);
        int diagonals = HalfBoards.diagonals(n);
        splitOrder = IntStream.range(0, 2 * diagonals)
                .boxed()
                .sorted(Comparator.comparingInt(bit -> Math.abs(2 * (bit % diagonals) - diagonals + 1)))
                .mapToInt(bit -> bit)
                .toArray();
        tableCount = (2 * diagonals + GROUP - 1) / GROUP;
        tables = new long[tableCount * ENTRIES * WORDS];
    }

    long count(int upperColumns, int middle, int lowerColumns) {
        pairs = 0;
        upperHalves.enumerate(
                upperColumns,
                middle,
                (uppers, upperCount) -> lowerHalves.enumerate(
                        lowerColumns,
                        middle,
                        (lowers, lowerCount) -> split(uppers, upperCount, lowers, 0, lowerCount, 0)));
        return pairs;
    }

    private void split(long[] uppers, int upperCount, long[] lowers, int from, int to, int level) {
        if (upperCount == 0 || to - from <= BLOCK || level == splitOrder.length) {
            for (int start = from; start < to && upperCount > 0; start += BLOCK) {
                meter.charge(10L * upperCount + 5000);
                int size = Math.min(BLOCK, to - start);
                index(lowers, start, size);
                pairs += (long) upperCount * size - countClashes(uppers, upperCount);
            }
            return;
        }
        int using = partition(lowers, from, to, splitOrder[level]);
        split(uppers, upperCount, lowers, from, using, level + 1);
        split(uppers, partition(uppers, 0, upperCount, splitOrder[level]), lowers, using, to, level + 1);
    }

    /** Moves the keys that use a diagonal to the end, and returns where they start. */
    private static int partition(long[] keys, int from, int to, int diagonal) {
        int using = from;
        for (int at = from; at < to; at++) {
            long key = keys[at];
            keys[at] = keys[using];
            keys[using] = key;
            using += (int) (~key >>> diagonal) & 1;
        }
        return using;
    }

    private void index(long[] lowers, int start, int size) {
        Arrays.fill(users, 0);
        for (int lower = 0; lower < size; lower += 64) {
            System.arraycopy(lowers, start + lower, square, 0, Math.min(64, size - lower));
            Arrays.fill(square, Math.min(64, size - lower), 64, 0);
            transpose(square);
            for (int diagonal = 0; diagonal < tableCount * GROUP; diagonal++) {
                users[diagonal * WORDS + lower / 64] = square[diagonal];
            }
        }
        for (int diagonal = 0; diagonal < tableCount * GROUP; diagonal++) {
            extendTable(diagonal);
        }
    }

    /** Doubles a table: the new entries are the old ones, and the users of one more diagonal. */
    private void extendTable(int diagonal) {
        int table = diagonal / GROUP * ENTRIES * WORDS;
        int length = WORDS << (diagonal % GROUP);
        int user = diagonal * WORDS;
        for (int at = table; at < table + length; at += WORDS) {
            tables[at + length] = tables[at] | users[user];
            tables[at + length + 1] = tables[at + 1] | users[user + 1];
            tables[at + length + 2] = tables[at + 2] | users[user + 2];
            tables[at + length + 3] = tables[at + 3] | users[user + 3];
        }
    }

    /** Turns 64 keys of diagonals into 64 diagonals of keys, by swapping ever smaller blocks of bits. */
    private static void transpose(long[] rows) {
        long low = 0xFFFFFFFFL;
        for (int width = 32; width > 0; width /= 2, low ^= low << width) {
            for (int row = 0; row < 64; row = (row + width + 1) & ~width) {
                long swapped = ((rows[row] >>> width) ^ rows[row + width]) & low;
                rows[row] ^= swapped << width;
                rows[row + width] ^= swapped;
            }
        }
    }

    private long countClashes(long[] uppers, int count) {
        long clashes = 0;
        for (int upper = 0; upper < count; upper++) {
            long first = 0;
            long second = 0;
            long third = 0;
            long fourth = 0;
            long key = uppers[upper];
            for (int table = 0; table < tables.length; table += ENTRIES * WORDS, key >>>= GROUP) {
                int entry = table + ((int) key & (ENTRIES - 1)) * WORDS;
                first |= tables[entry];
                second |= tables[entry + 1];
                third |= tables[entry + 2];
                fourth |= tables[entry + 3];
            }
            clashes += Long.bitCount(first) + Long.bitCount(second) + Long.bitCount(third) + Long.bitCount(fourth);
        }
        return clashes;
    }
}
