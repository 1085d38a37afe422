package dev.backtrack.http;

import static dev.backtrack.Http.request;
import static dev.backtrack.Http.send;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.stream.Stream;

/** Reads a service's metrics as a scraper does. */
final class Prometheus {
    private Prometheus() {}

    /** The sum of the series whose labels contain each given text, such as {@code status="499"}; 0 if there is none. */
    static double metric(int port, String name, String... labels) throws IOException, InterruptedException {
        HttpResponse<String> page = send(request(port, "/actuator/prometheus"));
        assertThat(page.statusCode()).as(page::body).isEqualTo(200);
        return page.body()
                .lines()
                .filter(line -> line.startsWith(name + " ") || line.startsWith(name + "{"))
                .filter(line -> Stream.of(labels).allMatch(line::contains))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    /** Waits until what earlier tests left running has ended. */
    static void awaitIdle(int port) {
        await().atMost(Duration.ofSeconds(30))
                .until(() -> metric(port, "backtrack_long_requests") + metric(port, "backtrack_transfers") == 0);
    }
}
