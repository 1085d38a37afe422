package dev.backtrack.http;

import dev.backtrack.search.Budget;
import dev.backtrack.search.Meter;
import dev.backtrack.search.OutOfTimeException;
import dev.backtrack.search.Workers;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.util.unit.DataSize;

/** One request to a computing route, as its controller sees it: a body, a budget, and a {@link Reply}. */
public final class Call {
    static final String ATTRIBUTE = Call.class.getName();

    /** Bodies up to this size are too small to matter for the heap. */
    private static final int SMALL_BODY = 4096;
    /** The heap that parsing may take for each byte of a larger one, and the most that its values may add. */
    private static final int HEAP_PER_BYTE = 8;

    private static final int HEAP_FOR_VALUES = 2 << 20;

    private final HttpServletRequest request;
    private final Reply reply;
    private final Settings settings;
    private final Capacity capacity;
    private final Replies replies;
    private final Connection connection;
    private final Ticket ticket;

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
        this.settings = settings;
        this.capacity = capacity;
        this.replies = replies;
        connection = Connection.of(request);
        ticket = new Ticket(capacity, connection);
        reply = new Reply(request, response, List.of(replies.formats()));
        String millis = request.getParameter(Parameters.TIMEOUT);
        timeout = millis == null ? settings.defaultTimeout() : Duration.ofMillis(Long.parseLong(millis));
        budget = new Budget(connection.arrival() + timeout.toNanos(), ticket::pacer);
    }

    static Optional<Call> of(HttpServletRequest request) {
        return Optional.ofNullable((Call) request.getAttribute(ATTRIBUTE));
    }

    public Reply reply() {
        return reply;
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

    /** Takes a place for a reply so large that a slow client would hold its thread. */
    public void expectLongTransfer() {
        ticket.borrow(capacity.transfers, 1);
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
            takeUploadPlace();
        }
        new Upload(request, limit, budget).copyTo(sink);
        ticket.giveBack(capacity.transfers);
    }

    /** Many clients send a small body just after its headers. They must not be refused because others are slow. */
    private void takeUploadPlace() {
        try {
            ticket.borrow(capacity.transfers, 1);
        } catch (ProblemException full) {
            if (!connection.bodyArrivesInAMoment()) {
                throw full;
            }
        }
    }
}
