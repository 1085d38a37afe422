package dev.backtrack.sudoku.constraints.lines;

import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.rules.Constraint;
import dev.backtrack.sudoku.rules.LineLook;
import dev.backtrack.sudoku.rules.LineLook.Texture;
import dev.backtrack.sudoku.rules.ModelBuilder;
import dev.backtrack.sudoku.rules.Sketch;
import java.util.List;
import java.util.stream.IntStream;

/** Different digits that form one unbroken run, in any order. */
public record Renban(List<Cell> cells) implements Constraint {

    @Override
    public String type() {
        return "RENBAN";
    }

    @Override
    public String noun() {
        return "renban line";
    }

    @Override
    public String rule() {
        return "A renban line holds consecutive digits, in any order.";
    }

    @Override
    public void post(ModelBuilder model) {
        model.combinations(
                cells,
                IntStream.rangeClosed(0, model.size() - cells.size())
                        .map(skipped -> Digits.upTo(cells.size()) << skipped)
                        .toArray());
    }

    @Override
    public void draw(Sketch sketch) {
        sketch.line(cells, new LineLook(0xF3BDF5, Texture.EDGES));
    }
}
