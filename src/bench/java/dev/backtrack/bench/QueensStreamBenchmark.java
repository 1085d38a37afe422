package dev.backtrack.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.backtrack.RunningService;
import java.io.IOException;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.context.ConfigurableApplicationContext;

/**
 * Fetches every board of one size over HTTP, as columns. The yardstick is the textbook count: a bitboard search on one
 * thread, which tries only the left half of the first row and doubles the result.
 */
public class QueensStreamBenchmark extends Race {
    /** An even size. */
    @Param("16")
    public int n;

    private ConfigurableApplicationContext service;

    @Override
    protected long prepare() {
        service = RunningService.start();
        enter("backtrack", this::fetchAndCountLines);
        enter("plain count", this::countPlainly);
        return countPlainly();
    }

    @TearDown
    public void stop() {
        service.close();
    }

    private long fetchAndCountLines() throws IOException, InterruptedException {
        String url =
                "http://127.0.0.1:" + RunningService.port(service) + "/queens/" + n + "?format=ndjson&layout=columns";
        Process curl = new ProcessBuilder("sh", "-c", "curl -sS \"$0\" | wc -l", url).start();
        curl.waitFor();
        return Long.parseLong(curl.inputReader(UTF_8).readLine().strip());
    }

    private long countPlainly() {
        int all = (1 << n) - 1;
        return 2
                * IntStream.range(0, n / 2)
                        .map(column -> 1 << column)
                        .mapToLong(queen -> count(all, queen, queen << 1, queen >>> 1))
                        .sum();
    }

    private static long count(int all, int columns, int falling, int rising) {
        long solutions = columns == all ? 1 : 0;
        for (int free = all & ~(columns | falling | rising); free != 0; free &= free - 1) {
            int queen = free & -free;
            solutions += count(all, columns | queen, (falling | queen) << 1, (rising | queen) >>> 1);
        }
        return solutions;
    }
}
