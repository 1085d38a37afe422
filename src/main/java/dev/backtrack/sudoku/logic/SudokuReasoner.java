package dev.backtrack.sudoku.logic;

import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.board.Geometry;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Rating;
import dev.backtrack.sudoku.logic.step.Reason;
import dev.backtrack.sudoku.logic.step.Technique;
import dev.backtrack.sudoku.rules.Puzzle;
import dev.backtrack.sudoku.rules.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Rates, explains and hints. The puzzle must have exactly one solution. Only {@code TRIAL} looks at that
 * solution. Every method throws {@link OutOfTimeException} when the budget ends.
 */
public final class SudokuReasoner {
    /** The chains of one step, and the steps of an explanation. Up to 9x9 they are next to nothing. */
    private static final int HEAP_PER_CELL = 8000;

    /** Refuses rules that the techniques do not know. */
    public void requireKnownRules(Rules rules) {
        if (!rules.model().hasOnlyHouses()) {
            throw ErrorCode.UNSUPPORTED.because(
                    "puzzles with cages are not rated, explained or hinted; they can be solved, counted and checked");
        }
    }

    public Rating rate(Puzzle puzzle, Grid solution, Meter meter) {
        CandidateGrid notes = notes(puzzle, meter);
        Rating rating = Rating.NO_STEPS;
        while (!notes.isSolved()) {
            rating = rating.with(takeStep(notes, solution));
        }
        return rating;
    }

    /** Rates puzzles under one set of rules, and gives up on each at its first step above {@code ceiling}. */
    public Function<Grid, Optional<Rating>> ratingUpTo(int ceiling, Rules rules, Meter meter) {
        Geometry geometry = prepare(rules, meter);
        return givens -> {
            CandidateGrid notes = new CandidateGrid(new Puzzle(givens, rules), geometry, meter);
            Rating rating = Rating.NO_STEPS;
            while (!notes.isSolved()) {
                Deduction step = Ladder.next(notes, ceiling);
                if (step == null) {
                    return Optional.empty();
                }
                notes.apply(step);
                rating = rating.with(step);
            }
            return Optional.of(rating);
        };
    }

    /** The steps from the givens to the solution. */
    public List<Deduction> explain(Puzzle puzzle, Grid solution, Meter meter) {
        return stepsUntil(step -> false, Integer.MAX_VALUE, notes(puzzle, meter), solution);
    }

    /** The easiest steps up to the next placement, but at most {@code limit}; none if the grid is full. */
    public List<Deduction> hint(Puzzle puzzle, Grid solution, int limit, Meter meter) {
        return stepsUntil(step -> !step.placements().isEmpty(), limit, notes(puzzle, meter), solution);
    }

    private CandidateGrid notes(Puzzle puzzle, Meter meter) {
        return new CandidateGrid(puzzle, prepare(puzzle.rules(), meter), meter);
    }

    private Geometry prepare(Rules rules, Meter meter) {
        requireKnownRules(rules);
        if (rules.size() > 9) {
            meter.reserveHeap((long) HEAP_PER_CELL * rules.size() * rules.size());
        }
        return Geometry.of(rules);
    }

    private static List<Deduction> stepsUntil(
            Predicate<Deduction> isLast, int limit, CandidateGrid notes, Grid solution) {
        List<Deduction> steps = new ArrayList<>();
        while (!notes.isSolved()
                && steps.size() < limit
                && (steps.isEmpty() || !isLast.test(steps.get(steps.size() - 1)))) {
            steps.add(takeStep(notes, solution));
        }
        return steps;
    }

    private static Deduction takeStep(CandidateGrid notes, Grid solution) {
        Deduction found = Ladder.next(notes, Integer.MAX_VALUE);
        Deduction step = found == null ? trial(notes, solution) : found;
        notes.apply(step);
        return step;
    }

    private static Deduction trial(CandidateGrid notes, Grid solution) {
        int cell = solution.cells()
                .filter(any -> notes.count(any) > 0)
                .boxed()
                .min(Comparator.comparingInt(notes::count))
                .orElseThrow();
        return Deduction.placing(
                Technique.TRIAL, notes.named(cell), notes.mark(cell, solution.digit(cell)), Reason.PLAIN);
    }
}
