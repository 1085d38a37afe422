package dev.backtrack.sudoku.format.fpuzzles;

import dev.backtrack.sudoku.constraints.ConstraintType;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the cells of each constraint that an f-puzzles entry stands for, in the order that its layout requires. */
final class EntryCells {
    /** The digits on these lines must differ, so a cell that a loop or crossing visits twice is listed only once. */
    private static final Set<ConstraintType> UNORDERED_LINES = EnumSet.of(ConstraintType.RENBAN, ConstraintType.NABNER);

    private static final Pattern DIRECTION = Pattern.compile("[UD][LR]");

    private EntryCells() {}

    static List<List<Cell>> of(ConstraintType type, JsonPart entry, Rules blocks) {
        return switch (type.layout()) {
            case LINE ->
                entry.lines().stream()
                        .map(line -> line(type, line, blocks))
                        .filter(line -> line.size() > 1)
                        .toList();
            case HALVES -> List.of(halves(entry));
            case DIAGONAL -> List.of(entry.has("cells") ? entry.cells("cells") : diagonal(entry));
            case WHOLE_LINE -> List.of(rowOrColumn(entry));
            case SET -> List.of(entry.cells("cells").stream().distinct().toList());
            case NONE, PAIR, SQUARE -> List.of(entry.cells("cells"));
        };
    }

    private static List<Cell> line(ConstraintType type, List<Cell> line, Rules blocks) {
        if (UNORDERED_LINES.contains(type)) {
            return line.stream().distinct().toList();
        }
        boolean closed = line.size() > 2 && line.get(0).equals(line.get(line.size() - 1));
        return closed && type == ConstraintType.REGION_SUM ? openedAtBorder(line, blocks) : line;
    }

    /**
     * Turns a closed loop into a line that has each cell once. The line starts at a border between boxes or regions, so
     * that no run of cells within one of them is cut in two.
     */
    private static List<Cell> openedAtBorder(List<Cell> loop, Rules blocks) {
        int[] blockOf = loop.stream()
                .mapToInt(cell -> blocks.blockOf(cell.index(blocks.size())))
                .toArray();
        int border = IntStream.range(1, loop.size())
                .filter(at -> blockOf[at] != blockOf[0])
                .findFirst()
                .orElse(0);
        List<Cell> line = new ArrayList<>(loop.subList(0, loop.size() - 1));
        Collections.rotate(line, -border);
        return line;
    }

    private static List<Cell> halves(JsonPart entry) {
        List<Cell> original = entry.cells("cells");
        List<Cell> copy = entry.cells("cloneCells");
        if (original.size() != copy.size()) {
            throw entry.invalid("has " + original.size() + " cells, but " + copy.size() + " cloneCells");
        }
        return Stream.concat(original.stream(), copy.stream()).toList();
    }

    private static List<Cell> diagonal(JsonPart entry) {
        String direction = entry.text("direction");
        if (!DIRECTION.matcher(direction).matches()) {
            throw entry.invalid("needs cells, or a direction of UL, UR, DL or DR");
        }
        return seenFrom(entry, direction.startsWith("D") ? 1 : -1, direction.endsWith("R") ? 1 : -1);
    }

    private static List<Cell> rowOrColumn(JsonPart entry) {
        Cell clue = entry.place("cell");
        int down = inward(clue.row(), entry.size());
        int right = inward(clue.column(), entry.size());
        if ((down == 0) == (right == 0)) {
            throw entry.unsupported("stands at " + clue + ", which is not at the end of a row or column");
        }
        return seenFrom(entry, down, right);
    }

    private static int inward(int coordinate, int size) {
        return coordinate < 1 ? 1 : coordinate > size ? -1 : 0;
    }

    private static List<Cell> seenFrom(JsonPart entry, int down, int right) {
        Cell clue = entry.place("cell");
        List<Cell> cells = Stream.iterate(
                        clue.moved(down, right), cell -> cell.isOn(entry.size()), cell -> cell.moved(down, right))
                .toList();
        if (cells.isEmpty()) {
            throw entry.unsupported("stands at " + clue + ", from where it does not point into the grid");
        }
        return cells;
    }
}
