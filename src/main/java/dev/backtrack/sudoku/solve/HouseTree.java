package dev.backtrack.sudoku.solve;

import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The tree for every size and variant. A frame holds the {@link Digits} of each cell. It branches on the digits of the
 * most constrained cell, or, where no cell has just two, on the two places of a digit in a house.
 */
final class HouseTree implements SudokuTree {
    /** Branches on {@code digits} in {@code cell}; or, if there is an {@code otherCell}, on one digit in either. */
    private static final class Frame {
        final int[] cells;
        int cell;
        int otherCell;
        int digits;

        Frame(int cellCount) {
            cells = new int[cellCount];
        }
    }

    private static final int NO_CELL = -1;

    private final Puzzle puzzle;
    private final Constraints rules;
    private final Propagator propagator;
    private final List<Frame> frames = new ArrayList<>();
    private final int[] groupWeights;

    HouseTree(Puzzle puzzle, Constraints rules) {
        this.puzzle = puzzle;
        this.rules = rules;
        propagator = new Propagator(rules);
        groupWeights = new int[rules.groups.length];
    }

    @Override
    public long root() {
        Frame frame = frame(0);
        Arrays.fill(frame.cells, Digits.upTo(rules.size));
        propagator.begin(frame.cells, true);
        for (int cell = 0; cell < frame.cells.length; cell++) {
            propagator.keep(cell, puzzle.allowed(cell));
        }
        return propagator.run() ? choose(frame) : DEAD_END;
    }

    @Override
    public long branch(int depth, int branch) {
        Frame parent = frames.get(depth);
        Frame frame = frame(depth + 1);
        System.arraycopy(parent.cells, 0, frame.cells, 0, frame.cells.length);
        propagator.begin(frame.cells, false);
        int digits = parent.digits;
        for (int skip = branch; skip > 0 && parent.otherCell == NO_CELL; skip--) {
            digits &= digits - 1;
        }
        propagator.keep(branch == 0 || parent.otherCell == NO_CELL ? parent.cell : parent.otherCell, digits & -digits);
        return propagator.run() ? choose(frame) : DEAD_END;
    }

    @Override
    public int nodeCost() {
        return 40 * rules.size * rules.size + 10 * rules.size * rules.sums.length;
    }

    @Override
    public Grid solution(int depth) {
        int[] cells = frames.get(depth).cells;
        return Grid.of(rules.size, cell -> Digits.lowest(cells[cell]));
    }

    private Frame frame(int depth) {
        if (depth == frames.size()) {
            frames.add(new Frame(rules.size * rules.size));
        }
        return frames.get(depth);
    }

    private long choose(Frame frame) {
        weighGroups(frame.cells);
        float best = 0;
        for (int cell = 0; cell < frame.cells.length; cell++) {
            int count = Integer.bitCount(frame.cells[cell]);
            float score = count > 1 ? (float) weight(cell) / (count * count) : 0;
            if (score > best) {
                best = score;
                frame.cell = cell;
            }
        }
        if (best == 0) {
            return SOLVED;
        }
        frame.otherCell = NO_CELL;
        frame.digits = frame.cells[frame.cell];
        return Integer.bitCount(frame.digits) > 2 && chooseTwoPlaces(frame) ? 2 : Integer.bitCount(frame.digits);
    }

    /** A guess tells most where it meets many cells with few candidates, or a sum that is nearly complete. */
    private void weighGroups(int[] cells) {
        for (int group = 0; group < groupWeights.length; group++) {
            int weight = 0;
            int open = 0;
            for (int cell : rules.groups[group]) {
                int count = Integer.bitCount(cells[cell]);
                weight += count == 2 ? 4 : count == 3 ? 1 : 0;
                open += count > 1 ? 1 : 0;
            }
            groupWeights[group] = group < rules.houseCount ? 1 + weight : 24 / Math.max(1, open);
        }
    }

    private int weight(int cell) {
        int weight = 0;
        for (int group : rules.groupsOf[cell]) {
            weight += groupWeights[group];
        }
        return weight;
    }

    private boolean chooseTwoPlaces(Frame frame) {
        int best = 0;
        for (int house = 0; house < rules.houseCount; house++) {
            for (int rest = withTwoPlaces(frame.cells, rules.groups[house]); rest != 0; rest &= rest - 1) {
                int first = NO_CELL;
                for (int cell : rules.groups[house]) {
                    if ((frame.cells[cell] & rest & -rest) == 0) {
                        continue;
                    }
                    if (first != NO_CELL && weight(first) + weight(cell) > best) {
                        best = weight(first) + weight(cell);
                        frame.cell = first;
                        frame.otherCell = cell;
                        frame.digits = rest & -rest;
                    }
                    first = cell;
                }
            }
        }
        return best > 0;
    }

    private static int withTwoPlaces(int[] cells, int[] house) {
        int once = 0;
        int twice = 0;
        int thrice = 0;
        for (int cell : house) {
            thrice |= twice & cells[cell];
            twice |= once & cells[cell];
            once |= cells[cell];
        }
        return twice & ~thrice;
    }
}
