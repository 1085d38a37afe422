package dev.backtrack.sudoku.logic.patterns;

import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.House;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.board.Finder;
import dev.backtrack.sudoku.logic.board.Geometry;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Reason;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A digit of one house that fits only where it crosses another leaves the rest of that other house. It is pointing if
 * the first house is a box, and claiming if it is a line.
 *
 * @param direct whether to look only for those that at once give a hidden single, and place that
 */
public record Intersections(boolean direct) implements Finder {
    @Override
    public @Nullable Deduction find(CandidateGrid board) {
        for (List<Geometry.Overlap> overlaps : board.geometry.overlaps) {
            for (Geometry.Overlap overlap : overlaps) {
                for (int digit = 1; digit <= board.size; digit++) {
                    int places = board.places(overlap.house(), digit);
                    int victims = board.places(overlap.other(), digit) & ~overlap.otherPlaces();
                    Deduction step = places != 0 && (places & ~overlap.places()) == 0 && victims != 0
                            ? step(board, overlap, digit, victims)
                            : null;
                    if (step != null) {
                        return step;
                    }
                }
            }
        }
        return null;
    }

    private @Nullable Deduction step(CandidateGrid board, Geometry.Overlap overlap, int digit, int victims) {
        House house = board.house(overlap.house());
        List<Cell> cells = board.named(board.geometry.cellsAt(overlap.house(), board.places(overlap.house(), digit)));
        Reason reason = new Reason.Crossing(digit, List.of(house), List.of(board.house(overlap.other())));
        if (!direct) {
            List<Mark> marks = board.marks(Digits.of(digit), board.geometry.cellsAt(overlap.other(), victims));
            return Deduction.removing(house.isLine() ? Technique.CLAIMING : Technique.POINTING, cells, marks, reason);
        }
        for (Geometry.Overlap next : board.geometry.overlaps.get(overlap.other())) {
            int left = board.places(next.other(), digit) & ~next.otherPlaces();
            // Unlike other houses of one kind, two diagonals or two extra regions may share the cell that holds the
            // digit.
            if (next.other() != overlap.house()
                    && house.kind() != House.Kind.DIAGONAL
                    && house.kind() != House.Kind.EXTRA_REGION
                    && board.house(next.other()).kind() == house.kind()
                    && Digits.isSingle(left)) {
                return Deduction.placing(
                        house.isLine() ? Technique.DIRECT_CLAIMING : Technique.DIRECT_POINTING,
                        cells,
                        board.mark(board.geometry.cellsAt(next.other(), left)[0], digit),
                        new Reason.Direct(reason, board.house(next.other())));
            }
        }
        return null;
    }
}
