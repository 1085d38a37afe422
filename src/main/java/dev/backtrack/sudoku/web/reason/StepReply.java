package dev.backtrack.sudoku.web.reason;

import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.lesson.Explanations;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Technique;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

@Schema(name = "Step")
record StepReply(
        Technique technique,
        double rating,
        String explanation,
        @Schema(description = "The cells of the pattern") List<Cell> cells,
        List<Mark> placements,
        List<Mark> eliminations) {

    static List<StepReply> of(List<Deduction> steps) {
        return steps.stream()
                .map(step -> new StepReply(
                        step.technique(),
                        step.rating() / 10.0,
                        Explanations.of(step),
                        step.cells(),
                        step.placements(),
                        step.eliminations()))
                .toList();
    }
}
