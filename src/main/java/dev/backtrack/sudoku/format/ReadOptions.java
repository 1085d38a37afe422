package dev.backtrack.sudoku.format;

import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.grid.Rules;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.MissingNode;

/** What a grid's text cannot say about itself: its rules, and the alphabet where that is unclear. */
public final class ReadOptions {
    public static final ReadOptions CLASSIC = of(false, null, null, null);

    private final boolean diagonal;
    /** Null unless the query names the boxes. */
    private final @Nullable IntFunction<Rules> boxes;

    private final IntFunction<Rules> rules;
    private final @Nullable Alphabet alphabet;

    private ReadOptions(
            boolean diagonal,
            @Nullable IntFunction<Rules> boxes,
            IntFunction<Rules> rules,
            @Nullable Alphabet alphabet) {
        this.diagonal = diagonal;
        this.boxes = boxes;
        this.rules = rules;
        this.alphabet = alphabet;
    }

    /** Whatever is null follows from the grid. */
    public static ReadOptions of(
            boolean diagonal, @Nullable Integer boxHeight, @Nullable Integer boxWidth, @Nullable Alphabet alphabet) {
        IntFunction<Rules> boxes =
                boxHeight == null && boxWidth == null ? null : size -> Rules.boxes(size, boxHeight, boxWidth);
        IntFunction<Rules> blocks = boxes == null ? Rules::classic : boxes;
        Map<Integer, Rules> bySize = new ConcurrentHashMap<>();
        IntFunction<Rules> rules = size -> bySize.computeIfAbsent(
                size, unknown -> diagonal ? blocks.apply(size).withDiagonals() : blocks.apply(size));
        return new ReadOptions(diagonal, boxes, rules, alphabet);
    }

    boolean diagonal() {
        return diagonal;
    }

    Optional<Rules> boxes(int size) {
        return boxes == null ? Optional.empty() : Optional.of(boxes.apply(size));
    }

    @Nullable
    Alphabet alphabet() {
        return alphabet;
    }

    ReadOptions withRules(IntFunction<Rules> rulesForSize) {
        return new ReadOptions(diagonal, boxes, rulesForSize, alphabet);
    }

    ReadOptions withAlphabet(Alphabet other) {
        return new ReadOptions(diagonal, boxes, rules, other);
    }

    Submission submission(Grid givens, int @Nullable [] marks, Alphabet used) {
        return new Submission(new Puzzle(givens, rules.apply(givens.size()), marks), used, MissingNode.getInstance());
    }
}
