package dev.backtrack.search;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;

/** The deadline and the cancel flag that all threads of one request share. */
public final class Budget {
    private final long deadline;
    private final Supplier<Pacer> pacers;
    private final AtomicLong nodes = new AtomicLong();
    private volatile boolean cancelled;

    /**
     * @param deadline on the clock of {@link System#nanoTime()}
     * @param pacers makes one pacer for each meter
     */
    public Budget(long deadline, Supplier<Pacer> pacers) {
        this.deadline = deadline;
        this.pacers = pacers;
    }

    public static Budget of(Duration time) {
        return new Budget(System.nanoTime() + time.toNanos(), () -> Pacer.NONE);
    }

    /** A meter for one thread. */
    public Meter meter() {
        return new Meter(this, pacers.get());
    }

    /** Runs {@code work} on this thread with a meter of its own. */
    public <T> T run(Function<Meter, T> work) {
        try (Meter meter = meter()) {
            return work.apply(meter);
        }
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean hasEnded() {
        return cancelled || nanosLeft() <= 0;
    }

    public long nanosLeft() {
        return deadline - System.nanoTime();
    }

    /** The search nodes that closed meters have counted. */
    public long nodes() {
        return nodes.get();
    }

    void addNodes(long count) {
        nodes.addAndGet(count);
    }
}
