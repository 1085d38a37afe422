package dev.backtrack.sudoku.logic.patterns;

import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.board.Finder;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Reason;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tries every way to fill two or three cells. A way is out if it would empty a cell that they all see, an
 * <em>excluder</em>; a candidate that is in no other way goes.
 */
public final class AlignedExclusion {
    private static final int EVERY_DIGIT = -1;

    private final CandidateGrid board;
    private final Technique technique;
    private final int[] cells;
    private final int[] chosen;
    /** By index in {@code cells}: the digits that are part of some way. */
    private final int[] possible;
    /** Those that the first cell sees. A set of them is a long. */
    private final int[] excluders = new int[Long.SIZE];
    /** By cell: which of those it sees too. */
    private final long[] seen;
    /** The cells that see two or more of them. */
    private final int[] partners;

    private int partnerCount;

    private AlignedExclusion(CandidateGrid board, int size, Technique technique) {
        this.board = board;
        this.technique = technique;
        cells = new int[size];
        chosen = new int[size];
        possible = new int[size];
        seen = new long[board.cellCount()];
        partners = new int[board.cellCount()];
    }

    public static Finder of(int size, Technique technique) {
        return board -> new AlignedExclusion(board, size, technique).find();
    }

    private @Nullable Deduction find() {
        Deduction step = null;
        for (int first = 0; first < board.cellCount() && step == null; first++) {
            if (board.count(first) > 1) {
                cells[0] = first;
                findPartners(first);
                step = chooseCell(1, seen[first]);
            }
        }
        return step;
    }

    private void findPartners(int first) {
        Arrays.fill(seen, 0);
        int count = 0;
        for (int peer : board.geometry.peers[first]) {
            if (isSmall(peer) && count < excluders.length) {
                for (int cell : board.geometry.peers[peer]) {
                    seen[cell] |= 1L << count;
                }
                excluders[count++] = peer;
            }
        }
        partnerCount = 0;
        for (int cell = 0; cell < seen.length; cell++) {
            partners[partnerCount] = cell;
            partnerCount += Math.min(Long.bitCount(seen[cell]), board.count(cell)) > 1 ? 1 : 0;
        }
    }

    private @Nullable Deduction chooseCell(int index, long shared) {
        if (index == cells.length) {
            return exclude(shared);
        }
        board.meter.charge(5L * board.cellCount());
        Deduction step = null;
        for (int at = 0; at < partnerCount && step == null; at++) {
            int cell = partners[at];
            if (Long.bitCount(shared & seen[cell]) > 1 && (index == 1 ? cell > cells[0] : mayBeThird(cell))) {
                cells[index] = cell;
                step = chooseCell(index + 1, shared & seen[cell]);
            }
        }
        return step;
    }

    /** The scale takes a third cell only from among the excluders of one of the first two. */
    private boolean mayBeThird(int cell) {
        return isSmall(cell)
                && cell != cells[0]
                && cell != cells[1]
                && (board.geometry.sees(cell, cells[0]) || board.geometry.sees(cell, cells[1]));
    }

    private boolean isSmall(int cell) {
        return board.count(cell) > 1 && board.count(cell) <= cells.length;
    }

    private @Nullable Deduction exclude(long shared) {
        int offered = 0;
        for (int cell : cells) {
            offered |= board.candidates(cell);
        }
        if (needed(offered, shared) != EVERY_DIGIT) {
            return null;
        }
        Arrays.fill(possible, 0);
        fill(0, 0, shared);
        int impossible = 0;
        for (int index = 0; index < cells.length; index++) {
            impossible |= board.candidates(cells[index]) & ~possible[index];
        }
        return impossible == 0 ? null : step(shared);
    }

    /** Whether the cells from {@code index} on can be filled at all. Notes the digits with which they can. */
    private boolean fill(int index, int taken, long shared) {
        int free = board.candidates(cells[index]);
        for (int before = 0; before < index; before++) {
            free &= board.geometry.sees(cells[before], cells[index]) ? ~chosen[before] : -1;
        }
        int working = 0;
        if (index == cells.length - 1) {
            working = free & ~needed(taken, shared);
        } else {
            for (; free != 0; free &= free - 1) {
                chosen[index] = free & -free;
                working |= fill(index + 1, taken | chosen[index], shared) ? chosen[index] : 0;
            }
        }
        possible[index] |= working;
        return working != 0;
    }

    /** The digits that are the last of some excluder once {@code taken} are gone; all of them if one is empty. */
    private int needed(int taken, long shared) {
        board.meter.charge(20);
        int needed = 0;
        for (long rest = shared; rest != 0; rest &= rest - 1) {
            int left = board.candidates(excluders[Long.numberOfTrailingZeros(rest)]) & ~taken;
            needed |= left == 0 ? EVERY_DIGIT : Digits.isSingle(left) ? left : 0;
        }
        return needed;
    }

    private @Nullable Deduction step(long shared) {
        List<Mark> marks = new ArrayList<>();
        for (int index = 0; index < cells.length; index++) {
            marks.addAll(board.marks(~possible[index], cells[index]));
        }
        int[] used = BitSet.valueOf(new long[] {shared}).stream()
                .map(at -> excluders[at])
                .toArray();
        return Deduction.removing(technique, board.named(cells), marks, new Reason.Aligned(board.named(used)));
    }
}
