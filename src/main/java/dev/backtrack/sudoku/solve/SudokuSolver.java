package dev.backtrack.sudoku.solve;

import dev.backtrack.search.Findings;
import dev.backtrack.search.Meter;
import dev.backtrack.search.Search;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.grid.Rules;
import java.util.function.Function;
import java.util.function.Predicate;

/** Solves and counts. Every method throws {@link OutOfTimeException} rather than return what it has not proved. */
public final class SudokuSolver {
    /** Finds up to {@code limit} solutions. */
    public Findings<Grid> solve(Puzzle puzzle, int limit, Meter meter) {
        SudokuTree tree = treesFor(puzzle.rules()).apply(puzzle);
        return new Search(tree, meter).collect(limit, tree::solution);
    }

    /** The number of solutions, or {@code limit} if there are that many. */
    public long count(Puzzle puzzle, long limit, Meter meter) {
        return new Search(treesFor(puzzle.rules()).apply(puzzle), meter).count(limit);
    }

    /** Tests whether givens have exactly one solution, for many grids under one set of rules. */
    public Predicate<Grid> uniqueUnder(Rules rules, Meter meter) {
        Function<Puzzle, SudokuTree> trees = treesFor(rules);
        return givens -> new Search(trees.apply(new Puzzle(givens, rules)), meter).count(2) == 1;
    }

    private static Function<Puzzle, SudokuTree> treesFor(Rules rules) {
        if (rules.size() == 9 && rules.isClassic()) {
            return BandTree::new;
        }
        Constraints constraints = Constraints.of(rules);
        return puzzle -> new HouseTree(puzzle, constraints);
    }
}
