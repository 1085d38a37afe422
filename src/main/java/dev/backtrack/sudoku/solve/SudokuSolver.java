package dev.backtrack.sudoku.solve;

import dev.backtrack.search.Findings;
import dev.backtrack.search.Meter;
import dev.backtrack.search.Search;
import dev.backtrack.search.Tally;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.grid.Rules;
import java.util.function.Function;
import java.util.function.Predicate;

/** Solves and counts. Every method throws {@link OutOfTimeException} rather than return what it has not proved. */
public final class SudokuSolver {
    /** What a solution takes in the heap, beside a byte for each cell. */
    private static final int HEAP_PER_SOLUTION = 64;

    /** A search keeps up to a frame for each cell, and a frame has an int or two for each cell. */
    private static final int HEAP_PER_PAIR_OF_CELLS = 8;

    /** Finds up to {@code limit} solutions. */
    public Findings<Grid> solve(Puzzle puzzle, int limit, Meter meter) {
        if (limit > 2) {
            meter.keepHeap((long) limit * (HEAP_PER_SOLUTION + puzzle.givens().cellCount()));
        }
        SudokuTree tree = treesFor(puzzle.rules(), meter).apply(puzzle);
        return new Search(tree, meter).collect(limit, tree::solution);
    }

    /** The number of solutions, or {@code limit} if there are that many. */
    public long count(Puzzle puzzle, long limit, Meter meter) {
        return new Search(treesFor(puzzle.rules(), meter).apply(puzzle), meter).count(limit);
    }

    /** A count up to {@code limit}, with the verdict. */
    public Tally tally(Puzzle puzzle, long limit, Meter meter) {
        return Tally.upTo(limit, sought -> count(puzzle, sought, meter));
    }

    /** Tests whether givens have exactly one solution, for many grids under one set of rules. */
    public Predicate<Grid> uniqueUnder(Rules rules, Meter meter) {
        Function<Puzzle, SudokuTree> trees = treesFor(rules, meter);
        return givens -> new Search(trees.apply(new Puzzle(givens, rules)), meter).count(2) == 1;
    }

    private static Function<Puzzle, SudokuTree> treesFor(Rules rules, Meter meter) {
        if (rules.size() == 9 && rules.isClassic()) {
            return BandTree::new;
        }
        long cells = (long) rules.size() * rules.size();
        meter.reserveHeap(HEAP_PER_PAIR_OF_CELLS * cells * cells);
        Constraints constraints = Constraints.of(rules);
        return puzzle -> new HouseTree(puzzle, constraints);
    }
}
