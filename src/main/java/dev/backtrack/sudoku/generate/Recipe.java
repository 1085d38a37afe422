package dev.backtrack.sudoku.generate;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.sudoku.generate.layout.Dice;
import dev.backtrack.sudoku.grid.Box;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What kind of puzzle to make. One that is not on offer is refused here, so that no generator searches in vain. */
public record Recipe(int size, Variant variant, Level level, Symmetry symmetry) {
    public Recipe {
        if (!Box.USUAL_SIZES.contains(size)) {
            throw ErrorCode.INVALID_PARAMETER.because(
                    "size must be one of " + words(Box.USUAL_SIZES) + ", not " + size);
        }
        if (!sizesFor(variant).contains(size)) {
            throw ErrorCode.UNSUPPORTED.because(
                    "variant=" + words(List.of(variant)) + " is offered for these sizes: " + words(sizesFor(variant)));
        }
        if (!levelsFor(variant, size).contains(level)) {
            throw ErrorCode.UNSUPPORTED.because("for " + words(List.of(variant)) + " puzzles of size " + size
                    + ", difficulty must be one of " + words(levelsFor(variant, size)));
        }
    }

    /** Whatever is null takes its default. */
    public static Recipe withDefaults(
            @Nullable Integer size, @Nullable Variant variant, @Nullable Level level, @Nullable Symmetry symmetry) {
        int side = requireNonNullElse(size, 9);
        Variant rules = requireNonNullElse(variant, Variant.CLASSIC);
        Level usual = side == 9 && rules == Variant.CLASSIC ? Level.MEDIUM : Level.ANY;
        return new Recipe(side, rules, requireNonNullElse(level, usual), requireNonNullElse(symmetry, Symmetry.NONE));
    }

    public static List<Integer> sizesFor(Variant variant) {
        return switch (variant) {
            case CLASSIC -> Box.USUAL_SIZES;
            case WINDOKU -> List.of(9);
            default -> List.of(6, 9);
        };
    }

    /** The levels that a variant and size reach, and reach in good time, with every symmetry. */
    public static List<Level> levelsFor(Variant variant, int size) {
        if (variant == Variant.KILLER || variant.isModern()) {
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

    /**
     * A recipe mixes itself into the seed, so that one seed's puzzles do not give each other's solutions away. The four
     * oldest variants cannot, because users keep their seeds.
     */
    Dice diceFor(String seed) {
        return new Dice(variant.isModern() ? words(List.of(variant, size, level, symmetry)) + ": " + seed : seed);
    }

    private static String words(List<?> values) {
        return values.stream().map(Object::toString).collect(joining(", ")).toLowerCase(Locale.ROOT);
    }
}
