package dev.backtrack.sudoku.solve;

import static dev.backtrack.sudoku.solve.Bands.ALL;
import static dev.backtrack.sudoku.solve.Bands.COLUMN;
import static dev.backtrack.sudoku.solve.Bands.LOCKED;
import static dev.backtrack.sudoku.solve.Bands.PEERS;
import static dev.backtrack.sudoku.solve.Bands.POINTING;
import static dev.backtrack.sudoku.solve.Bands.SEEN;
import static dev.backtrack.sudoku.solve.Bands.VIABLE;
import static dev.backtrack.sudoku.solve.Bands.columns;
import static dev.backtrack.sudoku.solve.Bands.pattern;

import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import java.util.Arrays;

/**
 * The tree for classic 9x9. A frame holds one word for each digit in each {@link Bands band}: the cells where that
 * digit may still go.
 *
 * <pre>
 *              digits 1 to 9   unsolved cells
 *   band 0        0 ..  8           27
 *   band 1        9 .. 17           28          30: the word to guess in
 *   band 2       18 .. 26           29          31: the cell to guess at
 * </pre>
 *
 * A set of <em>dirty</em> words, those changed since they were last looked at, drives the propagation.
 */
final class BandTree implements SudokuTree {
    private static final int UNSOLVED = 27;
    private static final int GUESS_WORD = 30;
    private static final int GUESS_CELL = 31;
    private static final int FRAME = 32;
    private static final int CONTRADICTION = -1;

    private final Puzzle puzzle;
    private int[][] frames = {new int[FRAME]};

    BandTree(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    @Override
    public long root() {
        int[] frame = frames[0];
        return placeGivens(frame) ? settle(frame, ALL) : DEAD_END;
    }

    @Override
    public long branch(int depth, int branch) {
        if (depth + 1 == frames.length) {
            deepen();
        }
        int[] frame = frames[depth + 1];
        System.arraycopy(frames[depth], 0, frame, 0, FRAME);
        int word = frame[GUESS_WORD];
        int cell = frame[GUESS_CELL];
        frame[word] &= ~(branch == 0 ? PEERS[cell] : 1 << cell);
        return settle(frame, 1 << word);
    }

    @Override
    public int nodeCost() {
        return 400;
    }

    @Override
    public Grid solution(int depth) {
        int[] frame = frames[depth];
        byte[] digits = new byte[81];
        for (int word = 0; word < 27; word++) {
            for (int rest = frame[word]; rest != 0; rest &= rest - 1) {
                digits[word / 9 * 27 + Integer.numberOfTrailingZeros(rest)] = (byte) (word % 9 + 1);
            }
        }
        return new Grid(9, digits);
    }

    private void deepen() {
        int known = frames.length;
        frames = Arrays.copyOf(frames, 4 * known);
        for (int depth = known; depth < frames.length; depth++) {
            frames[depth] = new int[FRAME];
        }
    }

    /** False if two givens clash in a mini-row; propagation finds the other clashes. */
    private boolean placeGivens(int[] frame) {
        Grid givens = puzzle.givens();
        int[] placed = new int[30];
        for (int cell = 0; cell < 27; cell++) {
            placed[givens.digit(cell)] |= 1 << cell;
            placed[10 + givens.digit(27 + cell)] |= 1 << cell;
            placed[20 + givens.digit(54 + cell)] |= 1 << cell;
        }
        int clashes = 0;
        for (int band = 0; band < 3; band++) {
            int blanks = placed[10 * band];
            frame[UNSOLVED + band] = blanks;
            for (int digit = 1; digit <= 9; digit++) {
                int own = placed[10 * band + digit];
                int seen = SEEN[pattern(own)];
                clashes |= Integer.bitCount(own) ^ Integer.bitCount(pattern(own));
                frame[9 * band + digit - 1] = (blanks & ~seen) | own;
            }
        }
        if (puzzle.hasMarks()) {
            applyMarks(frame);
        }
        return clashes == 0;
    }

    private void applyMarks(int[] frame) {
        for (int cell = 0; cell < 81; cell++) {
            int banned = puzzle.givens().digit(cell) == 0 ? ~puzzle.allowed(cell) & 511 : 0;
            for (; banned != 0; banned &= banned - 1) {
                frame[cell / 27 * 9 + Integer.numberOfTrailingZeros(banned)] &= ~(1 << cell % 27);
            }
        }
    }

    /** Deduces all that it can, and then picks the next guess. */
    private static long settle(int[] frame, int changed) {
        for (int dirty = changed; dirty != 0; dirty = nakedSingles(frame)) {
            if (dirty == CONTRADICTION || !drain(frame, dirty)) {
                return DEAD_END;
            }
        }
        if ((frame[UNSOLVED] | frame[UNSOLVED + 1] | frame[UNSOLVED + 2]) == 0) {
            return SOLVED;
        }
        chooseGuess(frame);
        return 2;
    }

    /** Applies locked candidates and hidden singles until no word is dirty; false on a contradiction. */
    private static boolean drain(int[] frame, int changed) {
        for (int dirty = changed; dirty != 0; ) {
            int index = Integer.numberOfTrailingZeros(dirty);
            int band = index / 9;
            int pattern = pattern(frame[index]);
            int word = frame[index] & VIABLE[pattern];
            if (word == 0) {
                return false;
            }
            int pointing = POINTING[columns(word)];
            dirty |= remove(frame, (index + 9) % 27, pointing) | remove(frame, (index + 18) % 27, pointing);
            int solved = word & pointing & LOCKED[pattern] & frame[UNSOLVED + band];
            if (solved != 0) {
                frame[UNSOLVED + band] ^= solved;
                for (int digit = 0; digit < 9; digit++) {
                    dirty |= remove(frame, 9 * band + digit, solved);
                }
            }
            frame[index] = word;
            dirty &= ~(1 << index);
        }
        return true;
    }

    /** Returns the word's dirty bit if it lost a cell, without a jump that could be mispredicted. */
    private static int remove(int[] frame, int index, int cells) {
        int lost = frame[index] & cells;
        frame[index] ^= lost;
        return -lost >>> 31 << index;
    }

    /** Places the digits of cells with one candidate, and returns the words that this made dirty. */
    private static int nakedSingles(int[] frame) {
        int dirty = 0;
        for (int band = 0; band < 3; band++) {
            int once = 0;
            int twice = 0;
            for (int digit = 0; digit < 9; digit++) {
                twice |= once & frame[9 * band + digit];
                once |= frame[9 * band + digit];
            }
            if (once != ALL) {
                return CONTRADICTION;
            }
            int singles = frame[UNSOLVED + band] & ~twice;
            for (int index = 9 * band; singles != 0; index++) {
                int own = frame[index] & singles;
                singles ^= own;
                for (; own != 0; own &= own - 1) {
                    frame[index] &= ~PEERS[Integer.numberOfTrailingZeros(own)];
                    dirty |= 1 << index;
                }
            }
        }
        return dirty;
    }

    /** Prefers a cell with two candidates, and among those the one with the most unsolved peers. */
    private static void chooseGuess(int[] frame) {
        int best = -1;
        for (int band = 0; band < 3; band++) {
            int once = 0;
            int twice = 0;
            int thrice = 0;
            for (int digit = 0; digit < 9; digit++) {
                thrice |= twice & frame[9 * band + digit];
                twice |= once & frame[9 * band + digit];
                once |= frame[9 * band + digit];
            }
            int pairs = twice & ~thrice;
            for (int rest = pairs != 0 ? pairs : twice; rest != 0; rest &= rest - 1) {
                int cell = Integer.numberOfTrailingZeros(rest);
                int peers = Integer.bitCount(frame[UNSOLVED + band] & PEERS[cell])
                        + Integer.bitCount(frame[UNSOLVED + (band + 1) % 3] & COLUMN[cell])
                        + Integer.bitCount(frame[UNSOLVED + (band + 2) % 3] & COLUMN[cell]);
                best = Math.max(best, (pairs != 0 ? 32 + peers : peers) << 7 | band << 5 | cell);
            }
        }
        int cell = best & 31;
        int index = 9 * (best >> 5 & 3);
        while ((frame[index] >> cell & 1) == 0) {
            index++;
        }
        frame[GUESS_WORD] = index;
        frame[GUESS_CELL] = cell;
    }
}
