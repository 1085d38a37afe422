package dev.backtrack.sudoku.logic.patterns;

import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Rectangles and longer loops in which two digits could be swapped: each house that they touch, they touch twice. */
public final class UniqueLoops {
    private static final int LONGEST = 14;

    private final CandidateGrid board;
    private final int[] loop = new int[LONGEST];
    /** By parity of a cell's index in the loop, and by house: whether such a cell lies in it. */
    private final boolean[][] touched;

    private int digits;
    private @Nullable Deduction best;

    private UniqueLoops(CandidateGrid board) {
        this.board = board;
        touched = new boolean[2][board.houseCount()];
    }

    public static @Nullable Deduction find(CandidateGrid board) {
        UniqueLoops loops = new UniqueLoops(board);
        for (int cell = 0; cell < board.cellCount() && board.geometry.allowsUniqueness; cell++) {
            if (board.count(cell) == 2) {
                loops.digits = board.candidates(cell);
                loops.visit(cell, 0, 0, 0);
            }
        }
        return loops.best;
    }

    /** Beyond two cells with further candidates, a loop is of use only if those are all the same digit. */
    private void visit(int cell, int index, int exitCells, int exitDigits) {
        board.meter.charge(30);
        int[] houses = board.geometry.housesOf[cell];
        for (int house : houses) {
            if (touched[index % 2][house]) {
                return;
            }
        }
        int exits = board.candidates(cell) & ~digits;
        int cellsWithExits = exitCells + Integer.signum(exits);
        boolean seenBefore = exits == 0 && index > 0 && cell < loop[0];
        if (seenBefore || (cellsWithExits > 2 && !Digits.isSingle(exitDigits | exits))) {
            return;
        }
        loop[index] = cell;
        for (int house : houses) {
            touched[index % 2][house] = true;
        }
        extend(index + 1, cellsWithExits, exitDigits | exits);
        for (int house : houses) {
            touched[index % 2][house] = false;
        }
    }

    private void extend(int length, int exitCells, int exitDigits) {
        if (length >= 4 && Arrays.equals(touched[0], touched[1])) {
            conclude(Arrays.copyOf(loop, length));
            return;
        }
        if (length == LONGEST || (best != null && best.rating() <= rating(length + 1))) {
            return;
        }
        for (int house : board.geometry.housesOf[loop[length - 1]]) {
            int both = board.places(house, Digits.lowest(digits))
                    & board.places(house, Digits.lowest(digits & (digits - 1)));
            for (int next : board.geometry.cellsAt(house, touched[length % 2][house] ? 0 : both)) {
                if (next != loop[length - 1]) {
                    visit(next, length, exitCells, exitDigits);
                }
            }
        }
    }

    private void conclude(int[] cells) {
        int rating = rating(cells.length);
        Technique technique = cells.length == 4 ? Technique.UNIQUE_RECTANGLE : Technique.UNIQUE_LOOP;
        Deduction step = new DeadlyPattern(board, technique, cells, digits, cell -> board.candidates(cell) & ~digits)
                .conclude(rating, rating);
        if (step != null && (best == null || step.rating() < best.rating())) {
            best = step;
        }
    }

    private static int rating(int length) {
        return length > 8 ? 50 : Technique.UNIQUE_RECTANGLE.rating() + Math.max(0, (length - 3) / 2);
    }
}
