package dev.backtrack.sudoku.tutor;

import dev.backtrack.search.Findings;
import dev.backtrack.search.Meter;
import dev.backtrack.search.Status;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.logic.SudokuReasoner;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Rating;
import dev.backtrack.sudoku.rules.Puzzle;
import dev.backtrack.sudoku.solve.SudokuSolver;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Proves that a puzzle has exactly one solution, and then reasons about it or checks a player's work. */
public final class SudokuTutor {
    /** The cells that are wrong, and how many are still empty. */
    public record Check(List<Cell> mistakes, int remaining) {
        public boolean solved() {
            return mistakes.isEmpty() && remaining == 0;
        }
    }

    /** The easiest steps up to the next placement. They are null if there are mistakes, which come first. */
    public record Hint(List<Cell> mistakes, @Nullable List<Deduction> steps) {
        /** The cell that the last step fills. */
        public @Nullable Cell cell() {
            return steps == null || steps.isEmpty()
                    ? null
                    : steps.get(steps.size() - 1).placements().get(0).cell();
        }
    }

    private final SudokuSolver solver;
    private final SudokuReasoner reasoner;

    public SudokuTutor(SudokuSolver solver, SudokuReasoner reasoner) {
        this.solver = solver;
        this.reasoner = reasoner;
    }

    public Judged<Rating> rate(Puzzle puzzle, Meter meter) {
        return ifProper(puzzle, meter, solution -> reasoner.rate(puzzle, solution, meter));
    }

    public Judged<List<Deduction>> explain(Puzzle puzzle, Meter meter) {
        return ifProper(puzzle, meter, solution -> reasoner.explain(puzzle, solution, meter));
    }

    public Judged<Check> check(Progress game, Meter meter) {
        return ifProper(game.puzzle(), meter, solution -> new Check(game.mistakes(solution), game.remaining()));
    }

    public Judged<Hint> hint(Progress game, Meter meter) {
        return ifProper(game.puzzle(), meter, solution -> {
            List<Cell> mistakes = game.mistakes(solution);
            return new Hint(
                    mistakes,
                    mistakes.isEmpty() ? reasoner.hint(game.asPuzzle(), solution, Integer.MAX_VALUE, meter) : null);
        });
    }

    private <T> Judged<T> ifProper(Puzzle puzzle, Meter meter, Function<Grid, T> answer) {
        Findings<Grid> found = solver.solve(puzzle, 1, meter);
        Status status = found.status();
        return new Judged<>(
                status, status == Status.OK ? answer.apply(found.solutions().get(0)) : null);
    }
}
