package dev.backtrack.sudoku.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.backtrack.NaiveSudoku;
import dev.backtrack.Samples;
import dev.backtrack.search.Findings;
import dev.backtrack.search.OutOfTimeException;
import dev.backtrack.search.Search;
import dev.backtrack.search.Status;
import dev.backtrack.search.Tree;
import dev.backtrack.sudoku.generate.Generated;
import dev.backtrack.sudoku.generate.Level;
import dev.backtrack.sudoku.generate.Recipe;
import dev.backtrack.sudoku.generate.Symmetry;
import dev.backtrack.sudoku.generate.Variant;
import dev.backtrack.sudoku.grid.Cage;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Conflict;
import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.grid.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SudokuSolverTest {
    private static final int LIMIT = 30;

    private final SudokuSolver solver = new SudokuSolver();

    /** Part of a full grid, sometimes with a wrong digit, and sometimes with pencil marks. */
    static Puzzle randomPuzzle(long seed) {
        Random random = new Random(seed);
        Grid full = Samples.GENERATOR
                .generate("s" + seed, Samples.recipe(Level.ANY, Symmetry.NONE), Samples.meter())
                .solution();
        int percent = 33 + random.nextInt(25);
        Grid givens = Grid.of(9, cell -> random.nextInt(100) < percent ? full.digit(cell) : 0);
        if (random.nextInt(3) == 0) {
            givens = givens.with(1 + random.nextInt(9), random.nextInt(81));
        }
        int[] marks = full.cells()
                .map(cell -> random.nextInt(512) | random.nextInt(511) | Digits.of(full.digit(cell)))
                .toArray();
        return new Puzzle(givens, Rules.classic(9), random.nextInt(4) == 0 ? marks : null);
    }

    @Property(tries = 400, seed = "1")
    void agreesWithTheNaiveSolver(@ForAll long seed) {
        Puzzle puzzle = randomPuzzle(seed);
        List<Grid> expected = NaiveSudoku.solutions(puzzle, LIMIT + 1);
        Findings<Grid> found = solver.solve(puzzle, LIMIT, Samples.meter());

        assertThat(solver.count(puzzle, LIMIT + 1, Samples.meter())).isEqualTo(expected.size());
        assertThat(found.complete()).isEqualTo(expected.size() <= LIMIT);
        assertThat(found.solutions()).doesNotHaveDuplicates().hasSize(Math.min(LIMIT, expected.size()));
        assertThat(found.solutions()).allMatch(grid -> NaiveSudoku.solves(grid, puzzle));
    }

    @Test
    void everyPairOfClashingGivensIsADeadEndAtOnce() {
        for (int cell = 0; cell < 81; cell++) {
            for (int peer : Rules.classic(9).peers()[cell]) {
                Puzzle puzzle = Samples.classic(Grid.empty(9).with(5, cell, peer));
                assertThat(new BandTree(puzzle).root()).isEqualTo(Tree.DEAD_END);
                assertThat(Conflict.in(puzzle)).isNotEmpty();
            }
        }
    }

    @Test
    void knowsOfASecondSolutionWithALimitOfOne() {
        Findings<Grid> found = solver.solve(Samples.puzzle(Samples.TWO_SOLUTIONS), 1, Samples.meter());
        assertThat(found.status()).isEqualTo(Status.MULTIPLE);
        assertThat(found.solutions()).hasSize(1);
        assertThat(found.found().get(0).differences(found.found().get(1)))
                .containsExactly(new Cell(4, 6), new Cell(4, 9), new Cell(5, 6), new Cell(5, 9));
    }

    @Test
    void givesNoCountWhenTheBudgetEnds() {
        assertThatThrownBy(() -> solver.count(Samples.puzzle(Samples.EMPTY), Long.MAX_VALUE, Samples.spentMeter()))
                .isInstanceOf(OutOfTimeException.class);
    }

    @Property(tries = 400, seed = "2")
    void bothTreesGiveTheSameAnswers(@ForAll long seed) {
        Puzzle puzzle = randomPuzzle(seed);
        HouseTree general = new HouseTree(puzzle, Constraints.of(puzzle.rules()));
        assertThat(new Search(general, Samples.meter()).count(500))
                .isEqualTo(solver.count(puzzle, 500, Samples.meter()));
    }

    /** Cages of any shape, which may cover the grid or not and now and then have a wrong sum, over any other rules. */
    @Property(tries = 300, seed = "3")
    void anyMixOfRulesAgreesWithTheNaiveSolver(@ForAll long seed) {
        Random random = new Random(seed);
        Variant variant =
                List.of(Variant.CLASSIC, Variant.DIAGONAL, Variant.JIGSAW).get(random.nextInt(3));
        Generated made = Samples.GENERATOR.generate(
                "s" + seed, new Recipe(6, variant, Level.EASY, Symmetry.NONE), Samples.meter());
        List<Cage> cages = new ArrayList<>();
        for (int start = 0, end; start < 36; start = end) {
            end = Math.min(36, start + 1 + random.nextInt(4));
            int sum = IntStream.range(start, end).map(made.solution()::digit).sum() + (random.nextInt(60) == 0 ? 1 : 0);
            if (random.nextInt(8) > 0) {
                cages.add(new Cage(sum, Cell.all(IntStream.range(start, end), 6)));
            }
        }
        Grid givens =
                Grid.of(6, cell -> random.nextInt(5) == 0 ? made.solution().digit(cell) : 0);
        Puzzle puzzle = new Puzzle(givens, made.puzzle().rules().withCages(cages));
        assertThat(solver.solve(puzzle, 1000, Samples.meter()).solutions())
                .containsExactlyInAnyOrderElementsOf(NaiveSudoku.solutions(puzzle, 1000));
    }
}
