package dev.backtrack.http;

import static java.util.Objects.requireNonNullElse;

import dev.backtrack.search.Budget;
import dev.backtrack.search.Pacer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One request's share of the {@link Capacity}.
 *
 * <p>A request starts at once and needs nothing for its first few milliseconds of work, so short ones never wait behind
 * long ones. If it goes on, it needs a place among the long requests, and each of its threads needs a slot, which it
 * passes on in turns.
 */
final class Ticket implements AutoCloseable {
    /** A meter checks in about every 0.2 ms. */
    private static final int FREE_CHECKS = 50;

    private static final long TURN = Duration.ofMillis(10).toNanos();

    private final Capacity capacity;
    private final Connection connection;
    private final Map<Quota, Long> borrowed = new HashMap<>();
    private final AtomicInteger checks = new AtomicInteger();
    private volatile boolean admitted;
    private boolean closed;

    Ticket(Capacity capacity, Connection connection) {
        this.capacity = capacity;
        this.connection = connection;
    }

    /** Takes a place among the long requests, or refuses with a 429. */
    synchronized void admit() {
        if (!admitted) {
            borrow(capacity.longRequests, 1);
            admitted = true;
        }
    }

    synchronized void borrow(Quota quota, long amount) {
        if (!closed) {
            quota.take(amount);
            borrowed.merge(quota, amount, Long::sum);
        }
    }

    synchronized void giveBack(Quota quota) {
        quota.giveBack(requireNonNullElse(borrowed.remove(quota), 0L));
    }

    Pacer pacer() {
        return new Turns();
    }

    @Override
    public synchronized void close() {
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
        public void rest() {
            if (hasSlot) {
                hasSlot = false;
                capacity.slots.release();
            }
        }
    }
}
