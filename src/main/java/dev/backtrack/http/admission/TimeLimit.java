package dev.backtrack.http.admission;

import dev.backtrack.http.route.ComputeEndpoint;
import dev.backtrack.http.route.RouteParameters;
import dev.backtrack.http.route.StrictBinding;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How long a request may take.
 *
 * @param deadline when the request must end, on the clock of {@link System#nanoTime()}
 * @param perItem the time allowed for each puzzle of a batch, or for the whole of any other request
 * @param usesStreamTimeout whether the deadline comes from the stream timeout, which {@code timeoutMs} cannot raise
 * @param advice what a client can change after a timeout, or an empty text
 */
public record TimeLimit(long deadline, Duration perItem, boolean usesStreamTimeout, Settings settings, String advice) {
    static TimeLimit of(ComputeEndpoint endpoint, @Nullable String timeoutMs, Settings settings) {
        Duration asked =
                timeoutMs == null ? settings.defaultTimeoutOf(endpoint) : parse(timeoutMs, settings.maxTimeout());
        boolean stream = switch (endpoint.timeout()) {
            case REQUEST, LONG_REQUEST -> false;
            case EACH_ITEM -> true;
            case WHOLE_STREAM -> timeoutMs == null;
        };
        long deadline = System.nanoTime() + (stream ? settings.streamTimeout() : asked).toNanos();
        return new TimeLimit(deadline, asked, stream, settings, endpoint.onTimeout());
    }

    /** What to tell a client whose work ran out of time. */
    public String explainTimeout() {
        if (usesStreamTimeout && System.nanoTime() - deadline >= 0) {
            return "a stream may last " + settings.streamTimeout().toMillis() + " ms; ask for less at a time";
        }
        return perItem.equals(settings.maxTimeout())
                ? "no answer was proved within " + perItem.toMillis() + " ms, the most that timeoutMs allows"
                        + (advice.isEmpty() ? "" : "; " + advice)
                : "no answer was proved within " + perItem.toMillis() + " ms; raise timeoutMs (up to "
                        + settings.maxTimeout().toMillis() + ")" + (advice.isEmpty() ? "" : ", or " + advice);
    }

    private static Duration parse(String text, Duration max) {
        return Duration.ofMillis(StrictBinding.wholeNumberBetween(1, max.toMillis(), RouteParameters.TIMEOUT, text));
    }
}
