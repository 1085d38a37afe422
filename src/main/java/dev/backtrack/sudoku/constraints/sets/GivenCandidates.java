package dev.backtrack.sudoku.constraints.sets;

import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.rules.Constraint;
import dev.backtrack.sudoku.rules.ModelBuilder;
import dev.backtrack.sudoku.rules.Sketch;
import java.util.List;
import java.util.Set;

/** Each cell holds one of {@code digits}. */
public record GivenCandidates(List<Cell> cells, List<Integer> digits) implements Constraint {

    @Override
    public String type() {
        return "CANDIDATES";
    }

    @Override
    public String noun() {
        return "list of candidates";
    }

    @Override
    public String rule() {
        return "A cell with small printed digits holds one of them.";
    }

    @Override
    public void post(ModelBuilder model) {
        model.allowed(cells, Set.copyOf(digits)::contains);
    }

    @Override
    public void draw(Sketch sketch) {
        sketch.smallDigits(cells, digits);
    }
}
