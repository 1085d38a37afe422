package dev.backtrack.sudoku.logic.patterns;

import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.House;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.board.Finder;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Reason;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** In k rows, a digit fits only in k columns, so it leaves the rest of those columns; or the other way round. */
public record Fish(int size, Technique technique) implements Finder {
    @Override
    public @Nullable Deduction find(CandidateGrid notes) {
        int columns = notes.size;
        int rows = 2 * notes.size;
        Deduction step = null;
        for (int turn = 0; turn < 2 * notes.size && step == null; turn++) {
            int digit = turn % notes.size + 1;
            step = turn < notes.size ? find(notes, digit, columns, rows) : find(notes, digit, rows, columns);
        }
        return step;
    }

    /** {@code firstBase} and {@code firstCover} are the first houses of their kind. */
    private @Nullable Deduction find(CandidateGrid notes, int digit, int firstBase, int firstCover) {
        int[] places = new int[notes.size];
        for (int line = 0; line < places.length; line++) {
            places[line] = notes.places(firstBase + line, digit);
        }
        return LockedSetSearch.find(places, size, notes.meter, (bases, covers) -> {
            int outside = 0;
            for (int rest = covers; rest != 0; rest &= rest - 1) {
                outside |= notes.places(firstCover + Integer.numberOfTrailingZeros(rest), digit) & ~bases;
            }
            return outside == 0
                    ? null
                    : Deduction.removing(
                            technique,
                            notes.named(cells(notes, digit, firstBase, bases, covers)),
                            notes.marks(Digits.of(digit), cells(notes, digit, firstCover, covers, ~bases)),
                            new Reason.Crossing(
                                    digit, lines(notes, firstBase, bases), lines(notes, firstCover, covers)));
        });
    }

    private static int[] cells(CandidateGrid notes, int digit, int first, int lines, int places) {
        return Digits.stream(lines)
                .map(number -> first + number - 1)
                .flatMap(house -> Arrays.stream(notes.geometry.cellsAt(house, notes.places(house, digit) & places)))
                .toArray();
    }

    private static List<House> lines(CandidateGrid notes, int first, int lines) {
        return Digits.stream(lines)
                .mapToObj(number -> notes.house(first + number - 1))
                .toList();
    }
}
