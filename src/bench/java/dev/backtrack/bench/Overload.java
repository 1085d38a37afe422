package dev.backtrack.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.Samples;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;

/** Keeps 40 endless requests in flight against a service on this machine for 20 seconds, and times short ones. */
public final class Overload {
    private static final int ENDLESS = 40;
    private static final Duration LENGTH = Duration.ofSeconds(20);

    private final HttpClient client = HttpClient.newHttpClient();
    private final Map<Integer, LongAdder> longReplies = new ConcurrentHashMap<>();
    private final long end = System.nanoTime() + LENGTH.toNanos();
    private final String root;

    private Overload(int port) {
        root = "http://127.0.0.1:" + port;
    }

    /** The argument is the port. */
    public static void main(String[] args) throws Exception {
        new Overload(Integer.parseInt(args[0])).run();
    }

    private void run() throws Exception {
        List<HttpRequest> endless = List.of(
                request("/queens/22/count?timeoutMs=60000", null),
                request("/sudoku/count?limit=9000000000000000&timeoutMs=60000", Samples.EMPTY),
                request("/sudoku/generate/batch?count=1000000&difficulty=extreme", null));
        for (int i = 0; i < ENDLESS; i++) {
            keepAsking(endless.get(i % endless.size()));
        }
        Map<HttpRequest, List<Long>> millis = Map.of(
                request("/sudoku/solve", Samples.PUZZLE), new ArrayList<>(),
                request("/actuator/health/readiness", null), new ArrayList<>());
        while (System.nanoTime() < end) {
            for (Map.Entry<HttpRequest, List<Long>> probe : millis.entrySet()) {
                long start = System.nanoTime();
                assertThat(client.send(probe.getKey(), HttpResponse.BodyHandlers.discarding())
                                .statusCode())
                        .isEqualTo(200);
                probe.getValue().add((System.nanoTime() - start) / 1_000_000);
                Thread.sleep(10);
            }
        }
        millis.forEach((request, times) -> {
            Collections.sort(times);
            System.out.printf(
                    "%s: %d replies, all 200; p50 %d ms, p95 %d ms, slowest %d ms%n",
                    request.uri().getPath(),
                    times.size(),
                    times.get(times.size() / 2),
                    times.get(times.size() * 95 / 100),
                    times.get(times.size() - 1));
        });
        System.out.println("Replies to the long requests, by status: " + longReplies);
    }

    /** Asks again a tenth of a second after each refusal, which is ten times as eager as Retry-After allows. */
    private void keepAsking(HttpRequest request) {
        Thread asker = new Thread(() -> {
            try {
                while (System.nanoTime() < end) {
                    int status = client.send(request, HttpResponse.BodyHandlers.discarding())
                            .statusCode();
                    longReplies.computeIfAbsent(status, any -> new LongAdder()).increment();
                    Thread.sleep(100);
                }
            } catch (IOException | InterruptedException e) {
                System.out.println("A long request failed: " + e);
            }
        });
        asker.setDaemon(true);
        asker.start();
    }

    private HttpRequest request(String path, String body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(root + path));
        return (body == null ? request : request.POST(HttpRequest.BodyPublishers.ofString(body))).build();
    }
}
