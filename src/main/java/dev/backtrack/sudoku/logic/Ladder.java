package dev.backtrack.sudoku.logic;

import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.board.Finder;
import dev.backtrack.sudoku.logic.chains.Chains;
import dev.backtrack.sudoku.logic.chains.Consequences;
import dev.backtrack.sudoku.logic.chains.ForcingChains;
import dev.backtrack.sudoku.logic.patterns.AlignedExclusion;
import dev.backtrack.sudoku.logic.patterns.BivalueUniversalGrave;
import dev.backtrack.sudoku.logic.patterns.Fish;
import dev.backtrack.sudoku.logic.patterns.Intersections;
import dev.backtrack.sudoku.logic.patterns.Singles;
import dev.backtrack.sudoku.logic.patterns.Subsets;
import dev.backtrack.sudoku.logic.patterns.UniqueLoops;
import dev.backtrack.sudoku.logic.patterns.Wings;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The order in which techniques are tried. It defines every rating, and so every seed of a named difficulty. */
final class Ladder {
    /** {@code easiest} is the lowest-rated technique that the finder can report. */
    private record Rung(Technique easiest, Finder finder) {}

    private static final List<Rung> RUNGS = List.of(
            new Rung(Technique.FULL_HOUSE, Singles::hidden),
            new Rung(Technique.DIRECT_POINTING, new Intersections(true)),
            sized(2, Technique.DIRECT_HIDDEN_PAIR, Subsets::direct),
            new Rung(Technique.NAKED_SINGLE, Singles::naked),
            sized(3, Technique.DIRECT_HIDDEN_TRIPLE, Subsets::direct),
            new Rung(Technique.POINTING, new Intersections(false)),
            sized(2, Technique.NAKED_PAIR, Subsets::naked),
            sized(2, Technique.X_WING, Fish::new),
            sized(2, Technique.HIDDEN_PAIR, Subsets::hidden),
            sized(3, Technique.NAKED_TRIPLE, Subsets::naked),
            sized(3, Technique.SWORDFISH, Fish::new),
            sized(3, Technique.HIDDEN_TRIPLE, Subsets::hidden),
            sized(2, Technique.XY_WING, Wings::new),
            sized(3, Technique.XYZ_WING, Wings::new),
            new Rung(Technique.UNIQUE_RECTANGLE, UniqueLoops::find),
            sized(4, Technique.NAKED_QUAD, Subsets::naked),
            sized(4, Technique.JELLYFISH, Fish::new),
            sized(4, Technique.HIDDEN_QUAD, Subsets::hidden),
            new Rung(Technique.BIVALUE_UNIVERSAL_GRAVE, BivalueUniversalGrave::find),
            sized(2, Technique.ALIGNED_PAIR_EXCLUSION, AlignedExclusion::of),
            new Rung(Technique.X_CYCLE, Chains::find),
            sized(3, Technique.ALIGNED_TRIPLET_EXCLUSION, AlignedExclusion::of),
            new Rung(Technique.NISHIO, ForcingChains.of(Consequences.Reach.ONE_DIGIT)),
            new Rung(Technique.CELL_FORCING_CHAINS, ForcingChains.of(Consequences.Reach.STATIC)),
            new Rung(Technique.DYNAMIC_FORCING_CHAINS, ForcingChains.of(Consequences.Reach.DYNAMIC)));

    private Ladder() {}

    /** The first step that the ladder finds; null if there is none, or if it is rated above {@code ceiling}. */
    static @Nullable Deduction next(CandidateGrid notes, int ceiling) {
        for (Rung rung : RUNGS) {
            notes.meter.charge(8L * notes.cellCount());
            Deduction step = rung.easiest().rating() <= ceiling ? rung.finder().find(notes) : null;
            if (step != null) {
                return step.rating() <= ceiling ? step : null;
            }
        }
        return null;
    }

    private static Rung sized(int size, Technique technique, BiFunction<Integer, Technique, Finder> family) {
        return new Rung(technique, family.apply(size, technique));
    }
}
