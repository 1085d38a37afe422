package dev.backtrack.sudoku.generate;

import static java.util.Objects.requireNonNullElse;

import dev.backtrack.sudoku.generate.layout.Dice;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What kind of puzzle to make. One that is not on offer is refused here, so that no generator searches in vain.
 *
 * @param technique that of the hardest step, if it matters
 * @param clues how many clues there may be, if it matters
 */
public record Recipe(
        int size,
        Variant variant,
        Level level,
        Symmetry symmetry,
        @Nullable Technique technique,
        @Nullable ClueRange clues) {
    public Recipe {
        if (technique != null || clues != null) {
            Offers.requireClassicNine(size, variant);
        }
        Offers.requireLevel(size, variant, level);
        if (technique != null) {
            Offers.requireTechnique(technique, level, symmetry, clues != null);
        }
        if (clues != null) {
            Offers.requireClues(clues, technique, level, symmetry);
        }
    }

    /** A recipe that leaves the technique and the number of clues to chance. */
    public Recipe(int size, Variant variant, Level level, Symmetry symmetry) {
        this(size, variant, level, symmetry, null, null);
    }

    /** Whatever is null takes its default. A technique sets the level, unless one is named. */
    public static Recipe withDefaults(
            @Nullable Integer size,
            @Nullable Variant variant,
            @Nullable Level level,
            @Nullable Symmetry symmetry,
            @Nullable Technique technique,
            @Nullable ClueRange clues) {
        int side = requireNonNullElse(size, 9);
        Variant rules = requireNonNullElse(variant, Variant.CLASSIC);
        Level chosen = requireNonNullElse(level, side == 9 && rules == Variant.CLASSIC ? Level.MEDIUM : Level.ANY);
        if (technique != null && (level == null || level == Level.ANY)) {
            chosen = Level.of(technique);
        }
        return new Recipe(side, rules, chosen, requireNonNullElse(symmetry, Symmetry.NONE), technique, clues);
    }

    /** Whether it asks for a technique or a number of clues, which takes a {@link Seeker}. */
    boolean hasAim() {
        return technique != null || clues != null;
    }

    /**
     * A recipe mixes itself into the seed, so that one seed's puzzles do not give each other's solutions away. The
     * oldest recipes cannot, because users keep their seeds.
     */
    Dice diceFor(String seed) {
        if (!hasAim() && !variant.isModern() && (variant != Variant.KILLER || level == Level.ANY)) {
            return new Dice(seed);
        }
        List<Object> parts = new ArrayList<>(List.<Object>of(variant, size, level, symmetry));
        if (technique != null) {
            parts.add(technique);
        }
        if (clues != null) {
            parts.add(clues.min() + " to " + clues.max());
        }
        return new Dice(Offers.words(parts) + ": " + seed);
    }
}
