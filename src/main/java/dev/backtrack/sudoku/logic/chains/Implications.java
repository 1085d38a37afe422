package dev.backtrack.sudoku.logic.chains;

import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.House;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The graph behind every chain. Its nodes are the candidates, numbered from 0. A <em>group</em> is a set of them of
 * which exactly one is true: those of a cell, or those of a digit in a house. A true candidate makes the rest of its
 * groups false, and the last candidate of a group is true.
 */
final class Implications {
    final CandidateGrid board;
    /** By group: its candidates. The cells' groups come first. */
    final int[][] members;
    /** By candidate: its groups, that of its cell first. */
    final int[][] groups;

    private final int[] cells;
    private final int[] digits;
    /** By digit: the cells where it is a candidate, a bit for each. */
    private final long[][] cellBits;

    Implications(CandidateGrid board) {
        this.board = board;
        int count = 0;
        members = new int[board.cellCount() + board.houseCount() * board.size][];
        for (int group = 0; group < members.length; group++) {
            int inHouses = group - board.cellCount();
            members[group] = new int
                    [inHouses < 0
                            ? board.count(group)
                            : Integer.bitCount(board.places(inHouses / board.size, inHouses % board.size + 1))];
            count += inHouses < 0 ? board.count(group) : 0;
        }
        board.meter.charge(100L * count);
        cells = new int[count];
        digits = new int[count];
        groups = new int[count][];
        cellBits = new long[board.size + 1][board.geometry.peerBits[0].length];
        int[] filled = new int[members.length];
        for (int cell = 0, candidate = 0; cell < board.cellCount(); cell++) {
            for (int rest = board.candidates(cell); rest != 0; rest &= rest - 1) {
                add(candidate++, cell, Digits.lowest(rest), filled);
            }
        }
    }

    int size() {
        return cells.length;
    }

    int cell(int candidate) {
        return cells[candidate];
    }

    int digit(int candidate) {
        return digits[candidate];
    }

    Mark mark(int candidate) {
        return board.mark(cells[candidate], digits[candidate]);
    }

    boolean isCell(int group) {
        return group < board.cellCount();
    }

    /** Null for a cell's group. */
    @Nullable
    House house(int group) {
        return isCell(group) ? null : board.house((group - board.cellCount()) / board.size);
    }

    /** The other candidate of a group of two. */
    int partner(int group, int candidate) {
        return members[group][0] + members[group][1] - candidate;
    }

    /** Whether two different candidates share a group. */
    boolean clash(int one, int other) {
        return one != other
                && (cells[one] == cells[other]
                        || (digits[one] == digits[other] && board.geometry.sees(cells[one], cells[other])));
    }

    /** Whether two candidates are of one digit, and a third of that digit sees both. */
    boolean haveCommonRival(int one, int other) {
        long[][] peers = board.geometry.peerBits;
        long rivals = 0;
        for (int word = 0; word < peers[0].length; word++) {
            rivals |= cellBits[digits[one]][word] & peers[cells[one]][word] & peers[cells[other]][word];
        }
        return rivals != 0 && digits[one] == digits[other];
    }

    static List<Cell> cellsOf(List<List<Reason.Link>> branches) {
        return branches.stream()
                .flatMap(List::stream)
                .map(link -> link.mark().cell())
                .distinct()
                .toList();
    }

    private void add(int candidate, int cell, int digit, int[] filled) {
        int[] houses = board.geometry.housesOf[cell];
        cells[candidate] = cell;
        digits[candidate] = digit;
        cellBits[digit][cell / Long.SIZE] |= 1L << cell;
        groups[candidate] = new int[1 + houses.length];
        for (int at = 0; at <= houses.length; at++) {
            int group = at == 0 ? cell : board.cellCount() + houses[at - 1] * board.size + digit - 1;
            groups[candidate][at] = group;
            members[group][filled[group]++] = candidate;
        }
    }
}
