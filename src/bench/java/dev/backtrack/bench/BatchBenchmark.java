package dev.backtrack.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.RunningService;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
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
import org.springframework.context.ConfigurableApplicationContext;

/** Posts a file, repeated to so many puzzles, to the batch route with curl, and reads the CSV that comes back. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx256m")
@Warmup(iterations = 2)
@Measurement(iterations = 5)
public class BatchBenchmark {
    @Param("")
    public String file;

    @Param("1000000")
    public int puzzles;

    /** The service's threads; 0 for all cores. */
    @Param("0")
    public int threads;

    /** As for {@link SolveBenchmark}. */
    @Param("")
    public String peer;

    private Path input;
    private Path output;
    private ConfigurableApplicationContext service;
    private Peer process;

    @Setup
    public void start() throws IOException {
        WarmTrees.run();
        List<String> lines = Files.readAllLines(Path.of(file));
        input = Files.createTempFile("puzzles", ".txt");
        output = Files.createTempFile("solutions", ".csv");
        try (Writer text = Files.newBufferedWriter(input)) {
            for (int i = 0; i < puzzles; i++) {
                text.write(lines.get(i % lines.size()) + "\n");
            }
        }
        service = RunningService.start("backtrack.threads=" + threads);
        process = Peer.start(peer, input.toString());
    }

    @TearDown
    public void check() throws IOException {
        service.close();
        process.close();
        try (Stream<String> records = Files.lines(output)) {
            assertThat(records.filter(record -> record.contains(",OK,")).count())
                    .isIn(0L, (long) puzzles);
        }
        System.out.println("\nPeak of the old generation: " + peakOfOldGeneration() / (1 << 20) + " MiB");
        Files.delete(input);
        Files.delete(output);
    }

    @Benchmark
    public void backtrack() throws IOException, InterruptedException {
        String url = "http://127.0.0.1:" + RunningService.port(service) + "/sudoku/solve/batch?format=csv";
        Process curl = new ProcessBuilder(
                        "curl", "-sSf", "-X", "POST", "-T", input.toString(), "-o", output.toString(), url)
                .inheritIO()
                .start();
        assertThat(curl.waitFor()).isZero();
        assertThat(Files.size(output)).isGreaterThan(162L * puzzles);
    }

    @Benchmark
    public void peer() throws IOException {
        assertThat(process.runOnce()).isEqualTo(puzzles);
    }

    /** This is what would grow if the service kept what it has read. */
    private static long peakOfOldGeneration() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().matches(".*(Old|Tenured).*"))
                .mapToLong(pool -> pool.getPeakUsage().getUsed())
                .sum();
    }
}
