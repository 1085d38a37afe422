package dev.backtrack.sudoku.grid;

import java.util.Locale;

/** Cells that hold every digit exactly once. */
public final class House {
    /** {@code CAGE} only ever names a conflict: a cage forbids repeats, but need not hold every digit. */
    public enum Kind {
        BOX,
        REGION,
        COLUMN,
        ROW,
        DIAGONAL,
        CAGE,
        WINDOW,
        DISJOINT_GROUP,
        EXTRA_REGION
    }

    private final Kind kind;
    private final int number;
    private final int[] cells;

    public House(Kind kind, int number, int[] cells) {
        this.kind = kind;
        this.number = number;
        this.cells = cells;
    }

    public Kind kind() {
        return kind;
    }

    /** Its place among the houses of its kind, from 1. */
    public int number() {
        return number;
    }

    /** In rising order. Shared for speed, and not to be changed. */
    public int[] cells() {
        return cells;
    }

    public boolean isLine() {
        return kind != Kind.BOX && kind != Kind.REGION;
    }

    @Override
    public String toString() {
        if (kind == Kind.DIAGONAL) {
            return number == 1 ? "the falling diagonal" : "the rising diagonal";
        }
        return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + number;
    }
}
