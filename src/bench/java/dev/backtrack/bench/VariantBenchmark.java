package dev.backtrack.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.Samples;
import dev.backtrack.sudoku.constraints.Cage;
import dev.backtrack.sudoku.format.PuzzleReader;
import dev.backtrack.sudoku.format.puzzle.ReadOptions;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.rules.Puzzle;
import dev.backtrack.sudoku.solve.SudokuSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Proves each puzzle of a file unique, here and with a plain Choco model, and prints the geometric mean of the ratios.
 * The file has a JSON body of /sudoku/solve on each line. Both sides build their model inside the timing.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@Warmup(iterations = 2)
@Measurement(iterations = 1)
public class VariantBenchmark {
    private static final int REPEATS = 20;
    /** Choco is stopped here, which can only make the ratio smaller. */
    private static final String CHOCO_LIMIT = "2s";

    @Param("")
    public String file;

    private List<Puzzle> puzzles;

    @Setup
    public void load() throws IOException {
        WarmTrees.run();
        puzzles = Files.readAllLines(Path.of(file)).stream()
                .map(line -> PuzzleReader.readOne(line.getBytes(UTF_8), ReadOptions.CLASSIC, Samples.meter())
                        .puzzle())
                .toList();
    }

    @Benchmark
    public void both() {
        double logRatios = 0;
        for (Puzzle puzzle : puzzles) {
            long start = System.nanoTime();
            for (int repeat = 0; repeat < REPEATS; repeat++) {
                assertThat(new SudokuSolver().count(puzzle, 2, Samples.meter())).isOne();
            }
            long middle = System.nanoTime();
            proveWithChoco(puzzle);
            logRatios += Math.log((double) (System.nanoTime() - middle) * REPEATS / (middle - start));
        }
        System.out.printf("Choco takes %.1f times as long; both took ", Math.exp(logRatios / puzzles.size()));
    }

    private static void proveWithChoco(Puzzle puzzle) {
        Model model = new Model();
        IntVar[] cells = puzzle.givens()
                .cells()
                .mapToObj(
                        cell -> model.intVar(Digits.stream(puzzle.allowed(cell)).toArray()))
                .toArray(IntVar[]::new);
        Function<int[], IntVar[]> group =
                indexes -> Arrays.stream(indexes).mapToObj(cell -> cells[cell]).toArray(IntVar[]::new);
        puzzle.rules()
                .model()
                .houses()
                .forEach(house -> model.allDifferent(group.apply(house.cells())).post());
        for (Cage cage : puzzle.rules().constraints(Cage.class)) {
            model.allDifferent(group.apply(Cell.indexes(cage.cells(), puzzle.size())))
                    .post();
            model.sum(group.apply(Cell.indexes(cage.cells(), puzzle.size())), "=", cage.sum())
                    .post();
        }
        model.getSolver().limitTime(CHOCO_LIMIT);
        boolean unique = model.getSolver().solve() && !model.getSolver().solve();
        assertThat(unique || model.getSolver().isStopCriterionMet()).isTrue();
    }
}
