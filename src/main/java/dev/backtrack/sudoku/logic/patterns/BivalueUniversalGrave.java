package dev.backtrack.sudoku.logic.patterns;

import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The bivalue universal grave: if every cell had two candidates, and every digit two places in each house, the
 * solutions would come in pairs.
 */
public final class BivalueUniversalGrave {
    private BivalueUniversalGrave() {}

    public static @Nullable Deduction find(CandidateGrid notes) {
        if (!notes.geometry.allowsUniqueness) {
            return null;
        }
        int[] exits = exits(notes);
        if (!isGraveWithout(notes, exits)) {
            return null;
        }
        int[] cells = IntStream.range(0, exits.length)
                .filter(cell -> exits[cell] != 0)
                .toArray();
        int rating = Technique.BIVALUE_UNIVERSAL_GRAVE.rating();
        return new DeadlyPattern(notes, Technique.BIVALUE_UNIVERSAL_GRAVE, cells, 0, cell -> exits[cell])
                .conclude(rating, rating + 1);
    }

    /** Where a digit has a place too many in a house, and only one of its cells has a candidate too many. */
    private static int[] exits(CandidateGrid notes) {
        int[] exits = new int[notes.cellCount()];
        for (int house = 0; house < notes.houseCount(); house++) {
            int crowded = placesWhere(notes, house, cell -> notes.count(cell) > 2);
            for (int digit = 1; digit <= notes.size; digit++) {
                int places = notes.places(house, digit);
                if (Integer.bitCount(places) > 2 && Digits.isSingle(places & crowded)) {
                    exits[notes.geometry.cellsAt(house, places & crowded)[0]] |= Digits.of(digit);
                }
            }
        }
        return exits;
    }

    private static boolean isGraveWithout(CandidateGrid notes, int[] exits) {
        IntUnaryOperator kept = cell -> notes.candidates(cell) & ~exits[cell];
        return IntStream.range(0, exits.length)
                        .allMatch(cell -> notes.count(cell) == 0 || Integer.bitCount(kept.applyAsInt(cell)) == 2)
                && IntStream.range(0, notes.houseCount() * notes.size).allMatch(index -> {
                    int digit = 1 << (index % notes.size);
                    int places = placesWhere(notes, index / notes.size, cell -> (kept.applyAsInt(cell) & digit) != 0);
                    return places == 0 || Integer.bitCount(places) == 2;
                });
    }

    private static int placesWhere(CandidateGrid notes, int house, IntPredicate test) {
        int places = 0;
        for (int place = 0; place < notes.size; place++) {
            places |= test.test(notes.house(house).cells()[place]) ? 1 << place : 0;
        }
        return places;
    }
}
