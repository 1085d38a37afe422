package dev.backtrack.sudoku.rules;

import dev.backtrack.sudoku.grid.Cell;
import java.util.List;

/** The marks that a constraint can ask for. How they look is up to the drawing. */
public interface Sketch {
    int size();

    /** A grey background. */
    void shade(List<Cell> cells);

    /** A dashed outline, with a label in its corner unless that is empty. */
    void outline(List<Cell> cells, String label);
}
