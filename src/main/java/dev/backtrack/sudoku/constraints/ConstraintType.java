package dev.backtrack.sudoku.constraints;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.rules.Constraint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The registry: every kind of constraint, under its {@code type} in JSON, with the fields that it takes. */
@SuppressWarnings("ImmutableEnumChecker")
public enum ConstraintType {
    CAGE(Use.REQUIRED, Use.OPTIONAL, (cells, value) -> new Cage(value, cells)),
    DIAGONAL_DOWN(Use.NONE, Use.NONE, (cells, value) -> Diagonal.DOWN),
    DIAGONAL_UP(Use.NONE, Use.NONE, (cells, value) -> Diagonal.UP);

    /** Whether a kind takes a field. */
    public enum Use {
        NONE,
        OPTIONAL,
        REQUIRED
    }

    private interface Factory {
        Constraint make(List<Cell> cells, @Nullable Integer value);
    }

    private final Use cells;
    private final Use value;
    private final Factory factory;

    ConstraintType(Use cells, Use value, Factory factory) {
        this.cells = cells;
        this.value = value;
        this.factory = factory;
    }

    public Use cells() {
        return cells;
    }

    public Use value() {
        return value;
    }

    /** A refusal's reason reads on from the constraint's name, as in "needs cells". */
    public Constraint make(List<Cell> someCells, @Nullable Integer someValue) {
        check(cells, !someCells.isEmpty(), "cells");
        check(value, someValue != null, "value");
        return factory.make(someCells, someValue);
    }

    private static void check(Use use, boolean given, String field) {
        if (use == (given ? Use.NONE : Use.REQUIRED)) {
            throw new InvalidPuzzleException(given ? "takes no " + field + "; leave that out" : "needs " + field);
        }
    }
}
