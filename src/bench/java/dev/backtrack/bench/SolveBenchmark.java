package dev.backtrack.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.Samples;
import dev.backtrack.search.Meter;
import dev.backtrack.search.Status;
import dev.backtrack.sudoku.grid.Conflict;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.solve.SudokuSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Proves that each puzzle in a file has one solution. One operation is the whole file. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx256m")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class SolveBenchmark {
    /** One puzzle to a line. */
    @Param("")
    public String file;

    /** A {@link Peer} that takes the file's name and prints how many puzzles are unique. */
    @Param("")
    public String peer;

    private final SudokuSolver solver = new SudokuSolver();
    private List<Puzzle> puzzles;
    private Peer process;

    @Setup
    public void load() throws IOException {
        WarmTrees.run();
        puzzles = Files.readAllLines(Path.of(file)).stream()
                .map(line -> Samples.puzzle(line.substring(0, 81)))
                .toList();
        for (Puzzle puzzle : puzzles) {
            Grid solution = solver.solve(puzzle, 1, Samples.meter()).solutions().get(0);
            if (!solution.isFull()
                    || !puzzle.givens().differences(solution).isEmpty()
                    || !Conflict.in(Puzzle.classic(solution)).isEmpty()) {
                throw new AssertionError("Wrong solution for " + Samples.line(puzzle.givens()));
            }
        }
        process = Peer.start(peer, file);
    }

    @TearDown
    public void close() {
        process.close();
    }

    @Benchmark
    public void backtrack() {
        Meter meter = Samples.meter();
        int unique = 0;
        for (Puzzle puzzle : puzzles) {
            unique += solver.solve(puzzle, 1, meter).status() == Status.OK ? 1 : 0;
        }
        assertThat(unique).isEqualTo(puzzles.size());
    }

    @Benchmark
    public void peer() throws IOException {
        assertThat(process.runOnce()).isEqualTo(puzzles.size());
    }
}
