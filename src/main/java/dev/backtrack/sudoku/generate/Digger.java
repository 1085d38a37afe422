package dev.backtrack.sudoku.generate;

import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.grid.Rules;
import dev.backtrack.sudoku.logic.Rating;
import dev.backtrack.sudoku.logic.SudokuReasoner;
import dev.backtrack.sudoku.solve.SudokuSolver;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Takes clues out of one full grid, in one random order, to reach a level. */
final class Digger {
    /** An easy puzzle keeps at least this share of its cells: 36 of 81. */
    private static final double EASY_SHARE = 4.0 / 9;

    private final SudokuSolver solver;
    private final SudokuReasoner reasoner;
    private final Rules rules;
    private final Grid solution;
    private final List<int[]> orbits;
    private final Meter meter;

    Digger(SudokuSolver solver, SudokuReasoner reasoner, Rules rules, Grid solution, List<int[]> orbits, Meter meter) {
        this.solver = solver;
        this.reasoner = reasoner;
        this.rules = rules;
        this.solution = solution;
        this.orbits = orbits;
        this.meter = meter;
    }

    /** Empty if this grid and order miss the level. */
    Optional<Generated> dig(Level level, String seed) {
        Grid givens = level == Level.EASY
                ? digWhile(solution, (int) Math.ceil(EASY_SHARE * solution.cellCount()), solvableUpTo(level.ceiling()))
                : digWhile(solution, 0, this::isUnique);
        if (2 * givens.clues() >= givens.cellCount()) {
            return Optional.empty();
        }
        Puzzle puzzle = new Puzzle(givens, rules);
        Optional<Rating> rating = level.ceiling() == Integer.MAX_VALUE
                ? Optional.of(reasoner.rate(puzzle, solution, meter))
                : reasoner.ratingUpTo(level.ceiling(), rules, meter).apply(givens);
        return rating.filter(level::admits).map(measured -> new Generated(seed, puzzle, solution, measured));
    }

    private Grid digWhile(Grid start, int fewestClues, Predicate<Grid> isGood) {
        Grid givens = start;
        for (int[] orbit : orbits) {
            Grid fewer = givens.with(0, orbit);
            givens = fewer.clues() >= fewestClues && isGood.test(fewer) ? fewer : givens;
        }
        return givens;
    }

    private boolean isUnique(Grid givens) {
        return solver.count(new Puzzle(givens, rules), 2, meter) == 1;
    }

    /** Below the uniqueness techniques every step is forced, so a puzzle that they finish has one solution. */
    private Predicate<Grid> solvableUpTo(int ceiling) {
        Function<Grid, Optional<Rating>> rating = reasoner.ratingUpTo(ceiling, rules, meter);
        return givens -> rating.apply(givens).isPresent();
    }
}
