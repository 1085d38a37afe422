package dev.backtrack.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.Samples;
import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.logic.Rating;
import dev.backtrack.sudoku.logic.SudokuReasoner;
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

/** Proves each puzzle in a file unique and rates it. One operation is the whole file. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx256m")
@Warmup(iterations = 1)
@Measurement(iterations = 2)
public class RateBenchmark {
    /** One puzzle to a line. */
    @Param("")
    public String file;

    /** A {@link Peer} that takes the file's name and prints how many puzzles it rated. */
    @Param("")
    public String peer;

    private List<Puzzle> puzzles;
    private Peer process;

    @Setup
    public void load() throws IOException {
        WarmTrees.run();
        puzzles = Files.readAllLines(Path.of(file)).stream()
                .map(line -> Samples.puzzle(line.substring(0, 81)))
                .toList();
        process = Peer.start(peer, file);
    }

    @TearDown
    public void close() {
        process.close();
    }

    @Benchmark
    public int backtrack() {
        Meter meter = Samples.meter();
        return puzzles.stream()
                .map(puzzle -> new SudokuReasoner()
                        .rate(
                                puzzle,
                                new SudokuSolver()
                                        .solve(puzzle, 1, meter)
                                        .solutions()
                                        .get(0),
                                meter))
                .mapToInt(Rating::tenths)
                .sum();
    }

    @Benchmark
    public void peer() throws IOException {
        assertThat(process.runOnce()).isEqualTo(puzzles.size());
    }
}
