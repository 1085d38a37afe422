package dev.backtrack.sudoku.web;

import dev.backtrack.sudoku.grid.Box;
import dev.backtrack.sudoku.grid.Cage;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Rules;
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

        @Schema(description = "Killer: no digit repeats in a cage") @Nullable
        List<Cage> cages) {

    /** Null for a classic 9x9, which needs none. */
    static @Nullable RulesJson of(Rules rules) {
        Box box = rules.box().orElse(null);
        return rules.size() == 9 && rules.isClassic()
                ? null
                : new RulesJson(
                        box == null ? null : box.height(),
                        box == null ? null : box.width(),
                        rules.diagonal() ? true : null,
                        box == null ? new Rows(Grid.of(rules.size(), cell -> rules.blockOf(cell) + 1)) : null,
                        rules.cages().isEmpty() ? null : rules.cages());
    }
}
