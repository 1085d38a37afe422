package dev.backtrack.sudoku.constraints;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.rules.Constraint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a constraint is made from. A list that was left out is empty. */
public record Fields(List<Cell> cells, @Nullable Integer value, List<Integer> values) {
    public Fields {
        cells = List.copyOf(cells);
        values = List.copyOf(values);
    }

    public static Fields of(Constraint constraint) {
        return new Fields(constraint.cells(), constraint.value(), constraint.digits());
    }

    /** The value of a kind that cannot do without one. */
    int number() {
        return requireNonNull(value);
    }

    /** The value of a kind that has a default. */
    int numberOr(int usual) {
        return requireNonNullElse(value, usual);
    }
}
