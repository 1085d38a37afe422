package dev.backtrack.sudoku.rules;

import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.Grid;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The few things that all constraints come down to. Each remembers its constraint. Cells are numbered from 0, and the
 * arrays are shared for speed, and not to be changed.
 */
@SuppressWarnings("ArrayRecordComponent")
public sealed interface Primitive {
    Constraint source();

    /** Whether it cannot hold with these digits, whatever the blank cells get. */
    boolean isBrokenBy(Grid givens);

    /** The cells hold only some digits. */
    record Allowed(Constraint source, int[] cells, int digits) implements Primitive {
        @Override
        public boolean isBrokenBy(Grid givens) {
            return Arrays.stream(cells).anyMatch(cell -> (possible(givens, cell) & digits) == 0);
        }
    }

    /** No digit repeats in the cells. A repeat in a cage is a {@link Conflict}, and not a broken rule. */
    record Different(Constraint source, int[] cells, boolean isCage) implements Primitive {
        @Override
        public boolean isBrokenBy(Grid givens) {
            return cells.length > givens.size() || (!isCage && Conflict.repeatedIn(givens, cells) != 0);
        }
    }

    /** {@code partners} holds, for each digit of the first cell from 1, the digits that the second may have beside it. */
    record Pair(Constraint source, int first, int second, int[] partners) implements Primitive {
        @Override
        public boolean isBrokenBy(Grid givens) {
            return Digits.stream(possible(givens, first))
                    .allMatch(digit -> (partners[digit - 1] & possible(givens, second)) == 0);
        }
    }

    /** The cells, each of which is listed once, add up to {@code total} when multiplied by their factors. */
    record Sum(Constraint source, int[] cells, int[] factors, int total, boolean different) implements Primitive {
        @Override
        public boolean isBrokenBy(Grid givens) {
            long rest = total;
            long least = 0;
            long most = 0;
            int unused = Digits.upTo(givens.size());
            int blanks = 0;
            for (int at = 0; at < cells.length; at++) {
                int digit = givens.digit(cells[at]);
                rest -= (long) factors[at] * digit;
                least += digit == 0 ? Math.min(factors[at], factors[at] * givens.size()) : 0;
                most += digit == 0 ? Math.max(factors[at], factors[at] * givens.size()) : 0;
                unused &= ~(digit == 0 ? 0 : Digits.of(digit));
                blanks += digit == 0 ? 1 : 0;
            }
            return rest < least || rest > most || (different && !canMake((int) rest, blanks, unused));
        }

        /** Whether so many of the digits, all different, have that sum. */
        private static boolean canMake(int sum, int count, int digits) {
            BigInteger[] sumsByCount = new BigInteger[count + 1];
            Arrays.setAll(sumsByCount, taken -> taken == 0 ? BigInteger.ONE : BigInteger.ZERO);
            Digits.stream(digits).forEach(digit -> {
                for (int taken = count; taken > 0; taken--) {
                    sumsByCount[taken] = sumsByCount[taken].or(sumsByCount[taken - 1].shiftLeft(digit));
                }
            });
            return sumsByCount[count].testBit(sum);
        }
    }

    /** Narrows the candidates of some cells, and returns false if they cannot be met. With one digit in each, it must be exact. */
    interface Narrowing {
        boolean narrow(Candidates candidates);
    }

    /** A rule that none of the others can state. */
    record Custom(Constraint source, int[] cells, Narrowing narrowing) implements Primitive {
        @Override
        public boolean isBrokenBy(Grid givens) {
            return !narrowing.narrow(new Candidates() {
                @Override
                public int of(int cell) {
                    return possible(givens, cell);
                }

                @Override
                public boolean keep(int cell, int digits) {
                    return (possible(givens, cell) & digits) != 0;
                }
            });
        }
    }

    private static int possible(Grid givens, int cell) {
        return givens.digit(cell) == 0 ? Digits.upTo(givens.size()) : Digits.of(givens.digit(cell));
    }
}
