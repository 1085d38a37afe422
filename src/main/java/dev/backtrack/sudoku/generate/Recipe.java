package dev.backtrack.sudoku.generate;

import dev.backtrack.sudoku.grid.Box;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** What kind of puzzle to make. */
public record Recipe(int size, Variant variant, Level level, Symmetry symmetry) {
    public static List<Integer> sizesFor(Variant variant) {
        return variant == Variant.CLASSIC ? Box.USUAL_SIZES : List.of(6, 9);
    }

    /** The levels that this size and variant reach, and reach in good time, with every symmetry. */
    public List<Level> levelsOffered() {
        if (variant == Variant.KILLER) {
            return List.of(Level.ANY);
        }
        Level easiest = size == 25 ? Level.MEDIUM : Level.EASY;
        Level hardest = switch (size) {
            case 4 -> Level.EASY;
            case 6, 8, 10, 16 -> Level.EXPERT;
            case 25 -> Level.HARD;
            default -> Level.EXTREME;
        };
        return Stream.concat(EnumSet.range(easiest, hardest).stream(), Stream.of(Level.ANY))
                .toList();
    }
}
