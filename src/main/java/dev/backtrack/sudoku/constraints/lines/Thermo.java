package dev.backtrack.sudoku.constraints.lines;

import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.rules.Constraint;
import dev.backtrack.sudoku.rules.LineLook;
import dev.backtrack.sudoku.rules.LineLook.Ends;
import dev.backtrack.sudoku.rules.LineLook.Texture;
import dev.backtrack.sudoku.rules.ModelBuilder;
import dev.backtrack.sudoku.rules.Sketch;
import java.util.List;

/** Digits rise along a thermometer from its bulb, the first cell. On a slow thermometer they may also stay the same. */
public record Thermo(List<Cell> cells, boolean slow) implements Constraint {

    @Override
    public String type() {
        return slow ? "SLOW_THERMO" : "THERMO";
    }

    @Override
    public String noun() {
        return slow ? "slow thermometer" : "thermometer";
    }

    @Override
    public String rule() {
        return slow
                ? "Digits never fall along a slow thermometer from its bulb."
                : "Digits rise along a thermometer from its bulb.";
    }

    @Override
    public void post(ModelBuilder model) {
        model.successive(cells, (a, b) -> slow ? a <= b : a < b);
        if (!slow) {
            model.different(cells);
        }
    }

    @Override
    public void draw(Sketch sketch) {
        sketch.line(cells, new LineLook(0xCFCFCF, slow ? Texture.DASHES : Texture.PLAIN, Ends.BULB));
    }
}
