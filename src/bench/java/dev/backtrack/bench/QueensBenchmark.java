package dev.backtrack.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.Samples;
import dev.backtrack.queens.QueensCounter;
import dev.backtrack.queens.Query;
import dev.backtrack.search.Shard;
import java.io.IOException;
import java.util.Map;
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

/** Counts all solutions of one board. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx256m")
@Warmup(iterations = 1)
@Measurement(iterations = 3)
public class QueensBenchmark {
    /** OEIS A000170. */
    private static final Map<Integer, Long> TOTALS =
            Map.of(15, 2_279_184L, 16, 14_772_512L, 17, 95_815_104L, 18, 666_090_624L);

    @Param({"16", "17", "18"})
    public int n;

    /** A {@link Peer} that takes n and prints the count. */
    @Param("")
    public String peer;

    private Peer process;

    @Setup
    public void start() throws IOException {
        WarmTrees.run();
        process = Peer.start(peer, String.valueOf(n));
    }

    @TearDown
    public void close() {
        process.close();
    }

    @Benchmark
    public void backtrack() {
        count(1);
    }

    @Benchmark
    public void twoThreads() {
        count(2);
    }

    @Benchmark
    public void peer() throws IOException {
        assertThat(process.runOnce()).isEqualTo(TOTALS.get(n));
    }

    private void count(int threads) {
        assertThat(new QueensCounter().count(new Query(n, false), Shard.WHOLE, Samples.workers(threads)))
                .isEqualTo(TOTALS.get(n));
    }
}
