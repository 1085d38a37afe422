package dev.backtrack.bench;

import dev.backtrack.Samples;
import dev.backtrack.sudoku.generate.Generated;
import dev.backtrack.sudoku.generate.Level;
import dev.backtrack.sudoku.generate.Symmetry;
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
import org.openjdk.jmh.annotations.Warmup;

/** Generates one rated 9x9 puzzle from a new seed. JMH reports the mean and the percentiles. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx256m")
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 1, time = 5)
public class GenerateBenchmark {
    @Param({"EASY", "MEDIUM", "HARD", "EXPERT", "EXTREME", "ANY"})
    public Level level;

    @Param("NONE")
    public Symmetry symmetry;

    private long seed;

    @Setup
    public void warm() {
        WarmTrees.run();
    }

    @Benchmark
    public Generated backtrack() {
        return Samples.GENERATOR.generate(String.valueOf(seed++), Samples.recipe(level, symmetry), Samples.meter());
    }
}
