package dev.backtrack.queens.count;

import java.util.Arrays;

/**
 * Tries an upper half against up to 256 lower halves at once. Each lower half is one bit in the entries of four tables,
 * and each table covers a quarter of the diagonals:
 *
 * <pre>
 *   diagonals of an upper half:   0000101 | 0100000 | ...
 *   table 0, entry 0000101:       0110100...                the lower halves that use one of those two diagonals
 *   table 1, entry 0100000:       0010010...
 *   or:                           0110110...                the upper half's partners are the zeros
 * </pre>
 */
final class BlockIndex {
    private static final int WORDS = 4;
    private static final int TABLES = 4;

    static final int SIZE = Long.SIZE * WORDS;
    static final int MAX_DIAGONALS = 32;

    private final long[] tables = new long[(TABLES * WORDS) << (MAX_DIAGONALS / TABLES)];
    /** For each word of the block and each diagonal: the lower halves that use the diagonal. */
    private final long[][] users = new long[WORDS][MAX_DIAGONALS];

    private int size;
    private int firstDiagonal;
    private int diagonalsPerTable;

    /** Indexes the lower halves from {@code from} to {@code to}, by their diagonals from {@code first} to {@code end}. */
    void index(long[] lowers, int from, int to, int first, int end) {
        size = to - from;
        firstDiagonal = first;
        diagonalsPerTable = (end - first + TABLES - 1) / TABLES;
        for (int word = 0; word < WORDS; word++) {
            findUsers(lowers, from + word * Long.SIZE, to, users[word]);
        }
        for (int table = 0; table < TABLES; table++) {
            fillTable(table);
        }
    }

    /** If {@code twice}, the partners of an upper half that is no {@link Transposition tie} count double. */
    long countPartners(long[] uppers, int count, boolean twice) {
        long[] entries = tables;
        int width = diagonalsPerTable;
        int mask = (1 << width) - 1;
        int tableLength = WORDS << width;
        int doubling = twice ? 1 : 0;
        long partners = 0;
        for (int upper = 0; upper < count; upper++) {
            long key = uppers[upper];
            int diagonals = (int) (key >>> firstDiagonal);
            int a = (diagonals & mask) * WORDS;
            int b = ((diagonals >>> width) & mask) * WORDS + tableLength;
            int c = ((diagonals >>> (2 * width)) & mask) * WORDS + 2 * tableLength;
            int d = ((diagonals >>> (3 * width)) & mask) * WORDS + 3 * tableLength;
            int clashes = Long.bitCount(entries[a] | entries[b] | entries[c] | entries[d])
                    + Long.bitCount(entries[a + 1] | entries[b + 1] | entries[c + 1] | entries[d + 1])
                    + Long.bitCount(entries[a + 2] | entries[b + 2] | entries[c + 2] | entries[d + 2])
                    + Long.bitCount(entries[a + 3] | entries[b + 3] | entries[c + 3] | entries[d + 3]);
            partners += (size - clashes) << (doubling & (int) (~key >>> Transposition.TIE_BIT));
        }
        return partners;
    }

    /** Turns up to 64 halves of 32 diagonals into 32 diagonals of 64 halves, by swapping ever smaller blocks of bits. */
    private void findUsers(long[] lowers, int from, int to, long[] rows) {
        Arrays.fill(rows, 0);
        // Halves 0 to 31 go into the low 32 bits of the rows, and halves 32 to 63 into the high ones.
        for (int at = 0; at < Math.min(Long.SIZE, to - from); at++) {
            long diagonals = (lowers[from + at] >>> firstDiagonal) & 0xFFFF_FFFFL;
            rows[at % MAX_DIAGONALS] |= diagonals << (at & Integer.SIZE);
        }
        long low = 0x0000_FFFF_0000_FFFFL;
        for (int width = MAX_DIAGONALS / 2; width > 0 && from < to; width /= 2, low ^= low << width) {
            for (int row = 0; row < MAX_DIAGONALS; row = (row + width + 1) & ~width) {
                long swapped = ((rows[row] >>> width) ^ rows[row + width]) & low;
                rows[row] ^= swapped << width;
                rows[row + width] ^= swapped;
            }
        }
    }

    /** Each diagonal doubles the table: the new entries are the old ones, and the users of that diagonal. */
    private void fillTable(int table) {
        int start = (table * WORDS) << diagonalsPerTable;
        Arrays.fill(tables, start, start + WORDS, 0);
        for (int bit = 0; bit < diagonalsPerTable; bit++) {
            int diagonal = table * diagonalsPerTable + bit;
            long first = users[0][diagonal];
            long second = users[1][diagonal];
            long third = users[2][diagonal];
            long fourth = users[3][diagonal];
            int length = WORDS << bit;
            for (int at = start; at < start + length; at += WORDS) {
                tables[at + length] = tables[at] | first;
                tables[at + length + 1] = tables[at + 1] | second;
                tables[at + length + 2] = tables[at + 2] | third;
                tables[at + length + 3] = tables[at + 3] | fourth;
            }
        }
    }
}
