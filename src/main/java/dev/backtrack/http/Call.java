package dev.backtrack.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.backtrack.search.Budget;
import dev.backtrack.search.Meter;
import dev.backtrack.search.OutOfTimeException;
import dev.backtrack.search.Workers;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.util.unit.DataSize;

/** One request to a computing route, as its controller sees it: a body, a budget, and a reply to send. */
public final class Call {
    static final String ATTRIBUTE = Call.class.getName();

    /** Bodies up to this size are too small to matter for the heap. */
    private static final int SMALL_BODY = 4096;
    /** The heap that parsing may take for each byte of a larger one, and the most that its values may add. */
    private static final int HEAP_PER_BYTE = 8;

    private static final int HEAP_FOR_VALUES = 2 << 20;

    /** Writes a reply's bytes. */
    public interface Body {
        void writeTo(OutputStream out) throws IOException;
    }

    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private final Settings settings;
    private final Capacity capacity;
    private final Replies replies;
    private final Connection connection;
    private final Ticket ticket;
    private final Format format;
    private final Duration timeout;
    private Budget budget;
    private @Nullable Spool spool;
    private boolean streams;

    Call(
            HttpServletRequest request,
            HttpServletResponse response,
            Settings settings,
            Capacity capacity,
            Replies replies) {
        this.request = request;
        this.response = response;
        this.settings = settings;
        this.capacity = capacity;
        this.replies = replies;
        connection = Connection.of(request);
        ticket = new Ticket(capacity, connection);
        format = Format.choose(
                List.of(replies.formats()),
                request.getParameter(Parameters.FORMAT),
                request.getHeader(HttpHeaders.ACCEPT));
        String millis = request.getParameter(Parameters.TIMEOUT);
        timeout = millis == null ? settings.defaultTimeout() : Duration.ofMillis(Long.parseLong(millis));
        budget = new Budget(connection.arrival() + timeout.toNanos(), ticket::pacer);
    }

    static Optional<Call> of(HttpServletRequest request) {
        return Optional.ofNullable((Call) request.getAttribute(ATTRIBUTE));
    }

    public Format format() {
        return format;
    }

    public Budget budget() {
        return budget;
    }

    /** Runs work under this request's budget. The core is given back before anything is sent. */
    public <T> T compute(Function<Meter, T> work) {
        return budget.run(work);
    }

    /** All cores, under this request's budget. This makes it a long request. */
    public Workers workers() {
        admit();
        return new Workers(capacity.executor, settings.cores(), budget);
    }

    /** For work that is too small to be worth more threads. */
    public Workers thisThread() {
        return new Workers(Runnable::run, 1, budget);
    }

    /** Takes a place among the long requests now, where a 429 later would waste work or cut a reply. */
    public void admit() {
        ticket.admit();
    }

    /** A stream that has no items for {@code timeoutMs} to limit: if that was given, it limits the whole. */
    public void streamWithinTimeout() {
        if (request.getParameter(Parameters.TIMEOUT) == null) {
            stream();
        }
    }

    /** Turns this request into a stream, with the longer deadline that streams have. */
    public Streaming stream() {
        streams = true;
        budget = new Budget(connection.arrival() + settings.streamTimeout().toNanos(), ticket::pacer);
        return new Streaming(this);
    }

    /** Sets heap aside until the request ends, or refuses it with a 429. */
    public void reserveHeap(long bytes) {
        ticket.borrow(capacity.heap, Math.min(bytes, capacity.heap.capacity() / 2));
    }

    /** The body of a request about one puzzle. */
    public byte[] body() {
        ByteArrayOutputStream body = new ByteArrayOutputStream(256);
        receive(settings.maxBody(), (bytes, length) -> {
            if (body.size() + length > SMALL_BODY) {
                reserveHeap((long) HEAP_PER_BYTE * length);
            }
            body.write(bytes, 0, length);
        });
        if (body.size() > SMALL_BODY) {
            reserveHeap(Math.min(HEAP_FOR_VALUES, 64L * body.size()));
        }
        return body.toByteArray();
    }

    public void sendJson(Object reply) throws IOException {
        send(out -> Json.writeLine(reply, out));
    }

    public void sendText(String text) throws IOException {
        send(out -> out.write(text.getBytes(UTF_8)));
    }

    /** Replies in the chosen format. If {@code body} throws after bytes have left, the connection is cut. */
    public void send(Body body) throws IOException {
        response.setContentType(format.contentType());
        if (replies.formats().length > 1) {
            response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        }
        body.writeTo(response.getOutputStream());
    }

    /** The URL of this request with another cursor. It is also sent as a Link header, for formats with no room for it. */
    public String linkToNext(String cursor) {
        String query = request.getParameterMap().entrySet().stream()
                .filter(parameter -> !List.of("cursor", Parameters.CACHE_BUSTER).contains(parameter.getKey()))
                .map(parameter ->
                        parameter.getKey() + "=" + URLEncoder.encode(parameter.getValue()[0], UTF_8) + "&")
                .collect(joining());
        String url = request.getContextPath() + request.getServletPath() + "?" + query + "cursor=" + cursor;
        response.setHeader(HttpHeaders.LINK, "<" + url + ">; rel=\"next\"");
        return url;
    }

    public void suggestFileName(String name) {
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "inline; filename=" + name);
    }

    /** Marks the reply as one that the same request would not give again. */
    public void forbidCaching() {
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
    }

    Duration timeout() {
        return timeout;
    }

    Spool receiveBatch(Streaming.Inspector inspector) {
        Spool store = new Spool(settings.tempFolder(), bytes -> ticket.borrow(capacity.tempSpace, bytes));
        spool = store;
        receive(settings.maxBatchBody(), (bytes, length) -> {
            inspector.inspect(bytes, length);
            store.accept(bytes, length);
        });
        return store;
    }

    void requireClientAndTime() {
        if (budget.hasEnded() || connection.clientHasLeft()) {
            throw new OutOfTimeException();
        }
    }

    ProblemException timedOut() {
        if (streams
                && System.nanoTime() - connection.arrival()
                        > settings.streamTimeout().toNanos()) {
            return ErrorCode.TIMEOUT.because(
                    "a stream may last " + settings.streamTimeout().toMillis() + " ms; ask for less at a time");
        }
        String advice = replies.onTimeout().isEmpty() ? "" : ", or " + replies.onTimeout();
        return ErrorCode.TIMEOUT.because("no answer was proved within " + timeout.toMillis()
                + " ms; raise timeoutMs (up to " + settings.maxTimeout().toMillis() + ")" + advice);
    }

    /** Stops whatever still runs for this request, and gives back all that it held. */
    void end() {
        budget.cancel();
        if (spool != null) {
            spool.close();
        }
        ticket.close();
    }

    private void receive(DataSize limit, Upload.Sink sink) {
        if (!connection.bodyHasArrived()) {
            ticket.borrow(capacity.uploads, 1);
        }
        new Upload(request, limit, budget).copyTo(sink);
        ticket.giveBack(capacity.uploads);
    }
}
