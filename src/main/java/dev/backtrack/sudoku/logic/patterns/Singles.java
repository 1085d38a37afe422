package dev.backtrack.sudoku.logic.patterns;

import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Reason;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A digit with one place in a house, or a cell with one digit. */
public final class Singles {
    private static final int IN_A_LINE = 15;

    private Singles() {}

    /** The last cell of a house comes first, then a box, and then a line; the houses are listed boxes first. */
    public static @Nullable Deduction hidden(CandidateGrid notes) {
        int bestHouse = -1;
        int bestDigit = 0;
        for (int house = 0; house < notes.houseCount(); house++) {
            int blanks = notes.blanks(house);
            boolean last = Digits.isSingle(blanks);
            for (int digit = 1; digit <= notes.size && (last || (bestHouse < 0 && blanks != 0)); digit++) {
                if (Digits.isSingle(notes.places(house, digit))) {
                    if (last) {
                        return place(notes, Technique.FULL_HOUSE, house, digit);
                    }
                    bestHouse = house;
                    bestDigit = digit;
                }
            }
        }
        if (bestHouse < 0) {
            return null;
        }
        Deduction step = place(notes, Technique.HIDDEN_SINGLE, bestHouse, bestDigit);
        return notes.house(bestHouse).isLine() ? step.rated(IN_A_LINE) : step;
    }

    public static @Nullable Deduction naked(CandidateGrid notes) {
        for (int cell = 0; cell < notes.cellCount(); cell++) {
            if (notes.count(cell) == 1) {
                Mark mark = notes.mark(cell, Digits.lowest(notes.candidates(cell)));
                return Deduction.placing(Technique.NAKED_SINGLE, List.of(mark.cell()), mark, Reason.PLAIN);
            }
        }
        return null;
    }

    private static Deduction place(CandidateGrid notes, Technique technique, int house, int digit) {
        Mark mark = notes.mark(notes.geometry.cellsAt(house, notes.places(house, digit))[0], digit);
        return Deduction.placing(
                technique, List.of(mark.cell()), mark, new Reason.InHouse(notes.house(house), Digits.of(digit)));
    }
}
