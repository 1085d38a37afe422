package dev.backtrack.sudoku.logic.patterns;

import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.board.Finder;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Reason;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.List;
import java.util.function.BiFunction;

/** In one house, k cells with only k digits (naked), or k digits with only k places (hidden). */
public final class Subsets {
    private Subsets() {}

    public static Finder naked(int size, Technique technique) {
        return inEachHouse(size, CandidateGrid::digitsOfPlaces, (notes, house) -> (places, digits) -> {
            List<Mark> marks = notes.marks(digits, notes.geometry.cellsAt(house, notes.blanks(house) & ~places));
            return marks.isEmpty()
                    ? null
                    : Deduction.removing(
                            technique,
                            notes.named(notes.geometry.cellsAt(house, places)),
                            marks,
                            new Reason.InHouse(notes.house(house), digits));
        });
    }

    public static Finder hidden(int size, Technique technique) {
        return inEachHouse(size, CandidateGrid::placesOfDigits, (notes, house) -> (digits, places) -> {
            int[] cells = notes.geometry.cellsAt(house, places);
            List<Mark> marks = notes.marks(~digits, cells);
            return marks.isEmpty()
                    ? null
                    : Deduction.removing(
                            technique, notes.named(cells), marks, new Reason.InHouse(notes.house(house), digits));
        });
    }

    /** A hidden subset that leaves another digit of its house a single place. */
    public static Finder direct(int size, Technique technique) {
        return inEachHouse(size, CandidateGrid::placesOfDigits, (notes, house) -> (digits, places) -> {
            for (int digit = 1; digit <= notes.size; digit++) {
                int left = notes.places(house, digit) & ~places;
                if (Digits.isSingle(left)) {
                    return Deduction.placing(
                            technique,
                            notes.named(notes.geometry.cellsAt(house, places)),
                            notes.mark(notes.geometry.cellsAt(house, left)[0], digit),
                            new Reason.Direct(new Reason.InHouse(notes.house(house), digits), notes.house(house)));
                }
            }
            return null;
        });
    }

    private static Finder inEachHouse(
            int size,
            BiFunction<CandidateGrid, Integer, int[]> sets,
            BiFunction<CandidateGrid, Integer, LockedSetSearch.Visitor> visitors) {
        return notes -> {
            Deduction step = null;
            for (int house = 0; house < notes.houseCount() && step == null; house++) {
                if (Integer.bitCount(notes.blanks(house)) > size) {
                    step = LockedSetSearch.find(
                            sets.apply(notes, house), size, notes.meter, visitors.apply(notes, house));
                }
            }
            return step;
        };
    }
}
