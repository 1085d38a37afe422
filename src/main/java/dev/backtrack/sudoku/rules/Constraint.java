package dev.backtrack.sudoku.rules;

import dev.backtrack.sudoku.grid.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule beyond rows, columns and boxes. Its whole meaning is what it posts to the model: no solver, check or generator
 * asks which kind it is.
 */
public interface Constraint {
    /** Its {@code type} in JSON. */
    String type();

    /** What players call one, without an article, such as "thermometer". */
    String noun();

    /** What it demands, in one plain sentence. */
    String rule();

    /** The cells that it names, in their order; none for a rule about the whole grid. */
    default List<Cell> cells() {
        return List.of();
    }

    void post(ModelBuilder model);

    /** Asks for its marks, if it has any. */
    void draw(Sketch sketch);

    /** Its {@code value} in JSON, if its kind has one. */
    default @Nullable Integer value() {
        return null;
    }

    /** Its {@code values} in JSON; none unless its kind has them. */
    default List<Integer> digits() {
        return List.of();
    }
}
