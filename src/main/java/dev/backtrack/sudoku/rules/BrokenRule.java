package dev.backtrack.sudoku.rules;

import dev.backtrack.sudoku.grid.Cell;
import java.util.List;

/** A constraint that cannot hold with the givens, whatever the other cells get. */
public record BrokenRule(String type, List<Cell> cells, String rule) {
    /** A digit that is repeated in a house or cage is a {@link Conflict} instead. */
    public static List<BrokenRule> in(Puzzle puzzle) {
        return puzzle.rules().model().primitives().stream()
                .filter(primitive -> primitive.isBrokenBy(puzzle.givens()))
                .map(Primitive::source)
                .distinct()
                .map(broken -> new BrokenRule(broken.type(), broken.cells(), broken.rule()))
                .toList();
    }
}
