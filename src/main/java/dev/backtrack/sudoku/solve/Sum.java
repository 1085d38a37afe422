package dev.backtrack.sudoku.solve;

import dev.backtrack.sudoku.grid.Digits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cells that add up to a total. Where their digits must differ and few sets of digits make the total, those
 * <em>combinations</em> are listed; otherwise only the bounds are used.
 */
final class Sum {
    private static final int MOST_COMBINATIONS = 600;

    final int[] cells;
    final int total;
    /** Null if they are not listed. */
    final int @Nullable [] combinations;

    Sum(int[] cells, int total, boolean distinct, int size) {
        this.cells = cells;
        this.total = total;
        List<Integer> found = new ArrayList<>();
        combinations = distinct && list(cells.length, total, size, 0, found)
                ? found.stream().mapToInt(set -> set).toArray()
                : null;
    }

    /** False if there are too many. Every total between the least and the most can be made, so no try is wasted. */
    private static boolean list(int count, int total, int highest, int chosen, List<Integer> found) {
        int least = count * (count + 1) / 2;
        if (count > highest || total < least || total > least + count * (highest - count)) {
            return true;
        }
        if (count == 0) {
            found.add(chosen);
            return found.size() <= MOST_COMBINATIONS;
        }
        return list(count - 1, total - highest, highest - 1, chosen | Digits.of(highest), found)
                && list(count, total, highest - 1, chosen, found);
    }
}
