package dev.backtrack.sudoku.constraints.lines;

import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.CellPair;
import dev.backtrack.sudoku.rules.Constraint;
import dev.backtrack.sudoku.rules.LineLook;
import dev.backtrack.sudoku.rules.LineLook.Texture;
import dev.backtrack.sudoku.rules.ModelBuilder;
import dev.backtrack.sudoku.rules.Sketch;
import java.util.List;

/** The line reads the same from both ends. */
public record Palindrome(List<Cell> cells) implements Constraint {

    @Override
    public String type() {
        return "PALINDROME";
    }

    @Override
    public String noun() {
        return "palindrome";
    }

    @Override
    public String rule() {
        return "A palindrome reads the same from both ends.";
    }

    @Override
    public void post(ModelBuilder model) {
        model.pairs(CellPair.mirrored(cells), (a, b) -> a == b);
    }

    @Override
    public void draw(Sketch sketch) {
        sketch.line(cells, new LineLook(0xCFCFCF, Texture.PLAIN));
    }
}
