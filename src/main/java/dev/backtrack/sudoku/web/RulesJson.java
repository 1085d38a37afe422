package dev.backtrack.sudoku.web;

import dev.backtrack.sudoku.constraints.Cage;
import dev.backtrack.sudoku.constraints.ConstraintType;
import dev.backtrack.sudoku.constraints.Diagonal;
import dev.backtrack.sudoku.grid.Box;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.rules.Constraint;
import dev.backtrack.sudoku.rules.Rules;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "Rules", description = "Rules combine freely. Left out, the boxes are the usual ones for the size.")
record RulesJson(
        @Nullable Integer boxHeight,
        @Nullable Integer boxWidth,
        @Nullable Boolean diagonal,

        @Schema(description = "Jigsaw: rows of region numbers, in place of boxes") @Nullable
        Rows regions,

        @Schema(description = "Killer: no digit repeats in a cage. A request may write a cell as \"r1c2\".") @Nullable
        List<Cage> cages,

        @Nullable List<ConstraintJson> constraints) {
    @Schema(name = "Constraint")
    record ConstraintJson(
            ConstraintType type,
            @Nullable List<Cell> cells,
            @Nullable Integer value) {
        static ConstraintJson of(Constraint constraint) {
            return new ConstraintJson(
                    ConstraintType.valueOf(constraint.type()), nullIfEmpty(constraint.cells()), constraint.value());
        }
    }

    /** Cages, and both diagonals together, have keys of their own. */
    static RulesJson of(Rules rules) {
        Box box = rules.box().orElse(null);
        boolean diagonals = rules.constraints().containsAll(Diagonal.BOTH);
        return new RulesJson(
                box == null ? null : box.height(),
                box == null ? null : box.width(),
                diagonals ? true : null,
                box == null ? new Rows(Grid.of(rules.size(), cell -> rules.blockOf(cell) + 1)) : null,
                nullIfEmpty(rules.constraints(Cage.class)),
                nullIfEmpty(rules.constraints().stream()
                        .filter(other -> !(other instanceof Cage || (diagonals && other instanceof Diagonal)))
                        .map(ConstraintJson::of)
                        .toList()));
    }

    private static <T> @Nullable List<T> nullIfEmpty(List<T> list) {
        return list.isEmpty() ? null : list;
    }
}
