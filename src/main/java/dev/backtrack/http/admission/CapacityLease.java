package dev.backtrack.http.admission;

import static java.util.Objects.requireNonNullElse;

import dev.backtrack.search.Budget;
import dev.backtrack.search.Pacer;
import dev.backtrack.search.Resources;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * One request's share of the {@link Capacity}.
 *
 * <p>A request starts at once and needs nothing for its first few milliseconds of work, so short ones never wait behind
 * long ones. If it goes on, it needs a place among the long requests, and each of its threads needs a slot, which it
 * passes on in turns.
 */
public final class CapacityLease implements Resources {
    static final String ATTRIBUTE = CapacityLease.class.getName();

    /** Less heap than this is not worth counting. */
    private static final int NEGLIGIBLE_HEAP = 1 << 16;

    /** A meter checks in about every 0.2 ms. */
    private static final int FREE_CHECKS = 50;

    private static final long TURN = Duration.ofMillis(10).toNanos();

    private final Capacity capacity;
    private final ClientConnection connection;
    private final TimeLimit timeLimit;
    private final Budget budget;
    private final Map<Quota, Long> borrowed = new HashMap<>();
    private final AtomicInteger checks = new AtomicInteger();
    private final AtomicLong mostHeap = new AtomicLong();
    private volatile boolean admitted;
    private boolean closed;

    CapacityLease(Capacity capacity, ClientConnection connection, TimeLimit timeLimit) {
        this.capacity = capacity;
        this.connection = connection;
        this.timeLimit = timeLimit;
        budget = new Budget(timeLimit.deadline(), this);
    }

    public static Optional<CapacityLease> find(HttpServletRequest request) {
        return Optional.ofNullable((CapacityLease) request.getAttribute(ATTRIBUTE));
    }

    public static CapacityLease of(HttpServletRequest request) {
        return find(request).orElseThrow();
    }

    public Budget budget() {
        return budget;
    }

    public TimeLimit timeLimit() {
        return timeLimit;
    }

    /** Takes a place for a body that is still arriving, or for a reply so large that a slow client holds its thread. */
    public void startTransfer() {
        borrow(capacity.transfers, 1);
    }

    public synchronized void endTransfer() {
        capacity.transfers.giveBack(requireNonNullElse(borrowed.remove(capacity.transfers), 0L));
    }

    public void keepTempSpace(long bytes) {
        borrow(capacity.tempSpace, bytes);
    }

    @Override
    public void keepHeap(long bytes) {
        borrow(capacity.heap, Math.min(bytes, capacity.heap.capacity() / 2));
    }

    @Override
    public int threads(long heapPerThread) {
        admit();
        return capacity.settings.cores();
    }

    @Override
    public Executor executor() {
        return capacity.executor;
    }

    /** Takes a place among the long requests, or refuses with a 429. */
    public synchronized void admit() {
        if (!admitted) {
            borrow(capacity.longRequests, 1);
            admitted = true;
        }
    }

    private synchronized void borrow(Quota quota, long amount) {
        if (!closed) {
            quota.take(amount);
            borrowed.merge(quota, amount, Long::sum);
        }
    }

    @Override
    public Pacer pacer() {
        return new Turns();
    }

    /** Stops whatever still runs for this request, and gives back all that it held. */
    synchronized void close() {
        budget.cancel();
        closed = true;
        borrowed.forEach(Quota::giveBack);
        borrowed.clear();
    }

    private final class Turns implements Pacer {
        private boolean hasSlot;
        private long turnStart;

        @Override
        public void pace(Budget budget) {
            if (hasSlot ? System.nanoTime() - turnStart < TURN : !admitted && checks.incrementAndGet() < FREE_CHECKS) {
                return;
            }
            rest();
            capacity.requireOpen();
            admit();
            if (connection.clientHasLeft()) {
                budget.cancel();
            }
            try {
                hasSlot = !budget.hasEnded() && capacity.slots.tryAcquire(budget.nanosLeft(), TimeUnit.NANOSECONDS);
                turnStart = System.nanoTime();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                budget.cancel();
            }
        }

        @Override
        public void reserveHeap(long bytes) {
            if (bytes > NEGLIGIBLE_HEAP && mostHeap.getAndAccumulate(bytes, Math::max) < bytes) {
                keepHeap(bytes);
            }
        }

        @Override
        public void finish() {
            rest();
        }

        @Override
        public void rest() {
            if (hasSlot) {
                hasSlot = false;
                capacity.slots.release();
            }
        }
    }
}
