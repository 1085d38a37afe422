package dev.backtrack.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * Times runners that do the same job, and prints the median of the first one's time over each other's. They take turns
 * within every round, since a shared machine's speed drifts by more than the differences of interest.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx256m")
@Warmup(iterations = 1, time = 8)
@Measurement(iterations = 5, time = 3)
public abstract class Race {
    private record Runner(String name, Callable<Number> job, List<Double> millis) {}

    /** A program with one argument. For each line of input it does the job once, and prints the number it found. */
    @Param("")
    public String peer;

    private final List<Runner> runners = new ArrayList<>();
    private Process peerProcess;
    private long expected;
    private boolean measuring;

    /** Enters the runners, ours first, and returns the number that each must find. */
    protected abstract long prepare() throws IOException;

    protected final void enter(String name, Callable<Number> job) {
        runners.add(new Runner(name, job, new ArrayList<>()));
    }

    /** Enters the peer, if one was named. */
    protected final void enterPeer(String argument) throws IOException {
        if (!peer.isEmpty()) {
            peerProcess = new ProcessBuilder(peer, argument)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            enter("peer", () -> {
                peerProcess.getOutputStream().write('\n');
                peerProcess.getOutputStream().flush();
                return Long.valueOf(peerProcess.inputReader(UTF_8).readLine().strip());
            });
        }
    }

    @Setup
    public final void start() throws IOException {
        WarmTrees.run();
        expected = prepare();
    }

    @Setup(Level.Iteration)
    public final void notePhase(IterationParams iteration) {
        measuring = iteration.getType() == IterationType.MEASUREMENT;
    }

    @Benchmark
    public final void round() throws Exception {
        for (Runner runner : runners) {
            long start = System.nanoTime();
            long found = runner.job().call().longValue();
            if (measuring) {
                runner.millis().add((System.nanoTime() - start) / 1e6);
            }
            assertThat(found).as(runner.name()).isEqualTo(expected);
        }
    }

    @TearDown
    public final void report() {
        if (peerProcess != null) {
            peerProcess.destroy();
        }
        List<Double> ours = runners.get(0).millis();
        System.out.printf("%n%nMedians of %d rounds%n", ours.size());
        for (Runner runner : runners) {
            System.out.printf(
                    "%12s: %9.1f ms; %s takes %.3f times as long%n",
                    runner.name(),
                    median(runner.millis()::get, ours.size()),
                    runners.get(0).name(),
                    median(round -> ours.get(round) / runner.millis().get(round), ours.size()));
        }
    }

    private static double median(IntToDoubleFunction ofRound, int rounds) {
        double[] sorted =
                IntStream.range(0, rounds).mapToDouble(ofRound).sorted().toArray();
        return (sorted[(rounds - 1) / 2] + sorted[rounds / 2]) / 2;
    }
}
