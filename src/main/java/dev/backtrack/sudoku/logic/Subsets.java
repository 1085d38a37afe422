package dev.backtrack.sudoku.logic;

import dev.backtrack.sudoku.grid.Digits;
import java.util.List;
import java.util.function.BiFunction;

/** In one house, k cells with only k digits (naked), or k digits with only k places (hidden). */
final class Subsets {
    private Subsets() {}

    static Finder naked(int size, Technique technique) {
        return inEachHouse(size, Notes::digitsOfPlaces, (notes, house) -> (places, digits) -> {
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

    static Finder hidden(int size, Technique technique) {
        return inEachHouse(size, Notes::placesOfDigits, (notes, house) -> (digits, places) -> {
            int[] cells = notes.geometry.cellsAt(house, places);
            List<Mark> marks = notes.marks(~digits, cells);
            return marks.isEmpty()
                    ? null
                    : Deduction.removing(
                            technique, notes.named(cells), marks, new Reason.InHouse(notes.house(house), digits));
        });
    }

    /** A hidden subset that leaves another digit of its house a single place. */
    static Finder direct(int size, Technique technique) {
        return inEachHouse(size, Notes::placesOfDigits, (notes, house) -> (digits, places) -> {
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
            int size, BiFunction<Notes, Integer, int[]> sets, BiFunction<Notes, Integer, Covers.Visitor> visitors) {
        return notes -> {
            Deduction step = null;
            for (int house = 0; house < notes.houseCount() && step == null; house++) {
                if (Integer.bitCount(notes.blanks(house)) > size) {
                    step = Covers.find(sets.apply(notes, house), size, notes.meter, visitors.apply(notes, house));
                }
            }
            return step;
        };
    }
}
