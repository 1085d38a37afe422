package dev.backtrack.sudoku.format.puzzle;

import dev.backtrack.sudoku.constraints.Diagonal;
import dev.backtrack.sudoku.grid.Box;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.rules.Puzzle;
import dev.backtrack.sudoku.rules.Rules;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What is known about a grid from outside its text.
 *
 * @param diagonal whether the query asks for both diagonals
 * @param boxes the boxes that the query asks for at each size, or null if it names none
 * @param alphabet the symbols of the digits, or null if they are to be detected
 * @param bodyLimit the most characters that a compressed puzzle may unpack to
 */
public record ReadOptions(
        boolean diagonal,
        @Nullable IntFunction<Rules> boxes,
        RuleSource rules,
        @Nullable Alphabet alphabet,
        int bodyLimit) {
    private static final int USUAL_BODY_LIMIT = 1 << 20;

    public static final ReadOptions CLASSIC = of(false, null, null, null);

    /** Gives the rules for a grid of some size. {@code drawn} has any boxes or regions that came with the grid. */
    public interface RuleSource {
        Rules forGrid(int size, @Nullable Rules drawn);
    }

    /** Makes options from the query's parameters. Whatever is null is worked out from the grid. */
    public static ReadOptions of(
            boolean diagonal, @Nullable Integer boxHeight, @Nullable Integer boxWidth, @Nullable Alphabet alphabet) {
        IntFunction<Rules> boxes =
                boxHeight == null && boxWidth == null ? null : size -> Rules.boxes(size, boxHeight, boxWidth);
        // The puzzles of a batch share one Rules object for each size, so that its model is compiled only once.
        Map<Integer, Rules> bySize = new ConcurrentHashMap<>();
        IntFunction<Rules> usual =
                size -> withDiagonalsIf(diagonal, boxes == null ? Rules.classic(size) : boxes.apply(size));
        RuleSource rules = (size, drawn) -> drawn == null || boxes != null
                ? bySize.computeIfAbsent(size, usual::apply)
                : withDiagonalsIf(diagonal, drawn);
        return new ReadOptions(diagonal, boxes, rules, alphabet, USUAL_BODY_LIMIT);
    }

    public ReadOptions withRules(RuleSource other) {
        return new ReadOptions(diagonal, boxes, other, alphabet, bodyLimit);
    }

    public ReadOptions withAlphabet(Alphabet other) {
        return new ReadOptions(diagonal, boxes, rules, other, bodyLimit);
    }

    public ReadOptions withBodyLimit(int other) {
        return new ReadOptions(diagonal, boxes, rules, alphabet, other);
    }

    public Submission submission(Grid givens, int @Nullable [] marks, @Nullable Box drawn, Alphabet used) {
        Rules framed = drawn == null ? null : Rules.boxes(givens.size(), drawn.height(), drawn.width());
        return new Submission(new Puzzle(givens, rules.forGrid(givens.size(), framed), marks), used);
    }

    private static Rules withDiagonalsIf(boolean diagonal, Rules rules) {
        return diagonal ? rules.with(Diagonal.BOTH) : rules;
    }
}
