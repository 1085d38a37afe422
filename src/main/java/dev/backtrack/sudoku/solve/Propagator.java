package dev.backtrack.sudoku.solve;

import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.Grid;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Narrows the candidates of a grid under any {@link Constraints}, until nothing changes. A cell that is down to one
 * digit clears its peers first; then each group that has lost a candidate is looked at again.
 */
final class Propagator {
    private final Constraints rules;
    private final int everyDigit;
    private final int[] newSingles;
    private final BitSet dirty = new BitSet();
    private final int[] supported = new int[Grid.MAX_SIZE];

    private int[] cells = {};
    private int singleCount;
    private boolean failed;

    Propagator(Constraints rules) {
        this.rules = rules;
        everyDigit = Digits.upTo(rules.size);
        newSingles = new int[rules.size * rules.size];
    }

    /** Starts on a frame, the {@link Digits} of each cell, which is changed in place. */
    void begin(int[] frame, boolean everyGroup) {
        cells = frame;
        singleCount = 0;
        failed = false;
        dirty.set(0, rules.groups.length, everyGroup);
    }

    /** Leaves a cell only those of its candidates that are in {@code digits}. */
    void keep(int cell, int digits) {
        int left = cells[cell] & digits;
        if (left != cells[cell]) {
            cells[cell] = left;
            failed |= left == 0;
            if (Digits.isSingle(left)) {
                newSingles[singleCount++] = cell;
            }
            for (int group : rules.groupsOf[cell]) {
                dirty.set(group);
            }
        }
    }

    /** False on a contradiction. */
    boolean run() {
        int group = 0;
        while (!failed && (singleCount > 0 || !dirty.isEmpty())) {
            if (singleCount > 0) {
                int cell = newSingles[--singleCount];
                remove(rules.peers[cell], cells[cell]);
            } else {
                group = dirty.nextSetBit(group) < 0 ? dirty.nextSetBit(0) : dirty.nextSetBit(group);
                dirty.clear(group);
                examine(group++);
            }
        }
        return !failed;
    }

    /** Hidden singles and locked candidates, for the digits that the group must hold. */
    private void examine(int group) {
        int needed = group < rules.houseCount ? everyDigit : narrow(rules.sums[group - rules.houseCount]);
        int once = 0;
        int twice = 0;
        for (int cell : rules.groups[group]) {
            twice |= once & cells[cell];
            once |= cells[cell];
        }
        failed |= (needed & ~once) != 0;
        for (int cell : rules.groups[group]) {
            int only = cells[cell] & needed & ~twice;
            if (only != 0) {
                keep(cell, Digits.isSingle(only) ? only : 0);
            }
        }
        for (Constraints.Overlap overlap : rules.overlaps[group]) {
            int locked = needed & twice;
            for (int at = 0; at < overlap.ownRest.length && locked != 0; at++) {
                locked &= ~cells[overlap.ownRest[at]];
            }
            if (locked != 0) {
                remove(overlap.otherRest, locked);
            }
        }
    }

    private void remove(int[] from, int digits) {
        for (int cell : from) {
            keep(cell, ~digits);
        }
    }

    /** Drops the candidates that cannot make the sum, and returns the digits that it cannot do without. */
    private int narrow(Sum sum) {
        if (sum.combinations == null) {
            narrowByBounds(sum);
            return 0;
        }
        Arrays.fill(supported, 0, sum.cells.length, 0);
        int needed = everyDigit;
        for (int combination : sum.combinations) {
            needed &= support(sum.cells, combination) ? combination : everyDigit;
        }
        failed |= supported[0] == 0;
        for (int at = 0; at < sum.cells.length && !failed; at++) {
            keep(sum.cells[at], supported[at]);
        }
        return needed;
    }

    /** If the cells may hold this combination, notes which of its digits each of them may take. */
    private boolean support(int[] cage, int combination) {
        int covered = 0;
        int taken = 0;
        for (int cell : cage) {
            int digits = cells[cell] & combination;
            if (digits == 0 || (Digits.isSingle(digits) && (taken & digits) != 0)) {
                return false;
            }
            covered |= digits;
            taken |= Digits.isSingle(digits) ? digits : 0;
        }
        for (int at = 0; at < cage.length && covered == combination; at++) {
            int digits = cells[cage[at]] & combination;
            supported[at] |= Digits.isSingle(digits) ? digits : digits & ~taken;
        }
        return covered == combination;
    }

    private void narrowByBounds(Sum sum) {
        int spare = sum.total;
        int excess = -sum.total;
        for (int cell : sum.cells) {
            spare -= Digits.lowest(cells[cell]);
            excess += Digits.highest(cells[cell]);
        }
        failed |= spare < 0 || excess < 0;
        for (int at = 0; at < sum.cells.length && !failed; at++) {
            int digits = cells[sum.cells[at]];
            int most = Math.min(rules.size, Digits.lowest(digits) + spare);
            int least = Math.max(1, Digits.highest(digits) - excess);
            keep(sum.cells[at], Digits.upTo(most) & ~Digits.upTo(least - 1));
        }
    }
}
