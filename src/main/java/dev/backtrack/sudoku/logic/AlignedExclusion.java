package dev.backtrack.sudoku.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tries every way to fill two or three cells. A way is out if it would empty a cell that they all see, an
 * <em>excluder</em>; a candidate that is in no other way goes.
 */
final class AlignedExclusion {
    private final Notes notes;
    private final Technique technique;
    private final int[] cells;
    private final int[] chosen;
    /** By index in {@code cells}: the digits that are part of some way. */
    private final int[] possible;
    /** Row k holds the excluders of the first k + 1 cells. */
    private final int[][] excluders;

    private final int[] excluderCounts;

    private AlignedExclusion(Notes notes, int size, Technique technique) {
        this.notes = notes;
        this.technique = technique;
        cells = new int[size];
        chosen = new int[size];
        possible = new int[size];
        excluders = new int[size][notes.cellCount()];
        excluderCounts = new int[size];
    }

    static Finder of(int size, Technique technique) {
        return notes -> new AlignedExclusion(notes, size, technique).chooseCell(0);
    }

    private @Nullable Deduction chooseCell(int index) {
        if (index == cells.length) {
            return exclude();
        }
        notes.meter.charge(10L * notes.cellCount());
        Deduction step = null;
        for (int cell = index == 1 ? cells[0] + 1 : 0; cell < notes.cellCount() && step == null; cell++) {
            // The scale takes a third cell only from among the excluders of one of the first two.
            boolean eligible = index < 2
                    || (isSmall(cell)
                            && cell != cells[0]
                            && cell != cells[1]
                            && (notes.geometry.sees(cell, cells[0]) || notes.geometry.sees(cell, cells[1])));
            if (notes.count(cell) > 1 && eligible && keepExcluders(index, cell) >= 2) {
                cells[index] = cell;
                step = chooseCell(index + 1);
            }
        }
        return step;
    }

    private int keepExcluders(int index, int cell) {
        int[] from = index == 0 ? notes.geometry.peers[cell] : excluders[index - 1];
        int count = 0;
        for (int at = 0; at < (index == 0 ? from.length : excluderCounts[index - 1]); at++) {
            if (index == 0 ? isSmall(from[at]) : notes.geometry.sees(cell, from[at])) {
                excluders[index][count++] = from[at];
            }
        }
        excluderCounts[index] = count;
        return count;
    }

    private boolean isSmall(int cell) {
        return notes.count(cell) > 1 && notes.count(cell) <= cells.length;
    }

    private @Nullable Deduction exclude() {
        if (!canEmptyAnExcluder()) {
            return null;
        }
        Arrays.fill(possible, 0);
        fill(0, 0);
        List<Mark> marks = new ArrayList<>();
        for (int index = 0; index < cells.length; index++) {
            marks.addAll(notes.marks(~possible[index], cells[index]));
        }
        if (marks.isEmpty()) {
            return null;
        }
        int[] used = Arrays.copyOf(excluders[cells.length - 1], excluderCounts[cells.length - 1]);
        return Deduction.removing(technique, notes.named(cells), marks, new Reason.Aligned(notes.named(used)));
    }

    private boolean canEmptyAnExcluder() {
        int offered = 0;
        for (int cell : cells) {
            offered |= notes.candidates(cell);
        }
        return wouldEmptyAnExcluder(offered);
    }

    private boolean wouldEmptyAnExcluder(int taken) {
        for (int at = 0; at < excluderCounts[cells.length - 1]; at++) {
            if ((notes.candidates(excluders[cells.length - 1][at]) & ~taken) == 0) {
                return true;
            }
        }
        return false;
    }

    private void fill(int index, int taken) {
        if (index == cells.length) {
            notes.meter.charge(20);
            if (wouldEmptyAnExcluder(taken)) {
                return;
            }
            for (int at = 0; at < index; at++) {
                possible[at] |= chosen[at];
            }
            return;
        }
        int free = notes.candidates(cells[index]);
        for (int before = 0; before < index; before++) {
            free &= notes.geometry.sees(cells[before], cells[index]) ? ~chosen[before] : -1;
        }
        for (; free != 0; free &= free - 1) {
            chosen[index] = free & -free;
            fill(index + 1, taken | chosen[index]);
        }
    }
}
