package dev.backtrack.http.admission;

import dev.backtrack.search.Budget;
import dev.backtrack.search.OutOfTimeException;
import dev.backtrack.search.Pacer;
import dev.backtrack.search.Resources;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** One request's share of the {@link Capacity}: what it has borrowed, and gives back when it ends. */
public final class CapacityLease implements Resources {
    static final String ATTRIBUTE = CapacityLease.class.getName();

    /** Less heap than this is not worth counting, and a reply that holds less fits into a socket's buffers. */
    static final int NEGLIGIBLE_HEAP = 1 << 16;

    /** A meter checks in about every 0.2 ms, so these are the first 10 ms of a request's work. */
    private static final int CHECKS_WITHOUT_CORE = 50;

    private final Capacity capacity;
    private final ClientConnection connection;
    private final TimeLimit timeLimit;
    private final Budget budget;
    private final AtomicInteger checks = new AtomicInteger();

    private volatile boolean admitted;
    private int busyThreads;

    // Only the request's own thread touches the fields below.
    private boolean transferring;
    private long keptHeap;
    private long tempSpace;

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

    /** Refuses a stream now, if at all: a 429 later would cut its reply. */
    public void admitStream() {
        markThreadBusy();
        markThreadIdle();
        startTransfer();
    }

    /** Takes a place for a reply if it is so large that a slow client would hold its thread. */
    public void admitReply() {
        if (keptHeap > NEGLIGIBLE_HEAP) {
            startTransfer();
        }
    }

    /** Takes a place among the transfers, unless this request has one. */
    public void startTransfer() {
        if (!transferring) {
            capacity.transfers.take(1);
            transferring = true;
        }
    }

    public void endTransfer() {
        capacity.transfers.giveBack(transferring ? 1 : 0);
        transferring = false;
    }

    public void keepTempSpace(long bytes) {
        capacity.tempSpace.take(bytes);
        tempSpace += bytes;
    }

    /** Called on the request's own thread. Only its first loan may wait, or two requests could wait for each other. */
    @Override
    public void keepHeap(long bytes) {
        if (!capacity.keptHeap.tryToTake(bytes, keptHeap)) {
            if (keptHeap > 0) {
                throw HeapPool.busy();
            }
            awaitHeap(capacity.keptHeap, bytes);
        }
        keptHeap += bytes;
    }

    /** No request starts threads for more than a quarter of a pool. */
    @Override
    public int threads(long heapPerThread) {
        long fitting = capacity.workingHeap.capacity() / 4 / heapPerThread;
        return (int) Math.max(1, Math.min(capacity.settings.cores(), fitting));
    }

    @Override
    public Executor executor() {
        return capacity.executor;
    }

    @Override
    public Pacer pacer() {
        return new TurnTaker(capacity, this);
    }

    /** Uses one of the request's free checks; false once its first 10 ms are spent. Until then it never waits for a core. */
    boolean mayRunWithoutCore() {
        return !admitted && checks.incrementAndGet() < CHECKS_WITHOUT_CORE;
    }

    /** The request has a place among the long ones while any of its threads is busy. Only its first entry can get a
     * 429: after a pause, it always gets back in. */
    synchronized void markThreadBusy() {
        if (busyThreads == 0 && admitted) {
            capacity.longRequests.takeEvenIfFull(1);
        } else if (busyThreads == 0) {
            capacity.longRequests.take(1);
        }
        admitted = true;
        busyThreads++;
    }

    synchronized void markThreadIdle() {
        capacity.longRequests.giveBack(--busyThreads == 0 ? 1 : 0);
    }

    /** Waits for a loan until the deadline. A waiting thread counts as busy, which bounds how many can wait. */
    void awaitHeap(HeapPool pool, long bytes) {
        markThreadBusy();
        try {
            while (!pool.tryToTakeWaitingBriefly(bytes)) {
                if (!checkStillWanted()) {
                    throw budget.nanosLeft() > 0 ? new OutOfTimeException() : HeapPool.busy();
                }
            }
        } finally {
            markThreadIdle();
        }
    }

    /** Whether anybody still waits for the answer. A shutdown refuses the request, and a hang-up cancels its budget. */
    boolean checkStillWanted() {
        capacity.refuseIfShuttingDown();
        if (connection.clientHasLeft()) {
            budget.cancel();
        }
        return !budget.hasEnded();
    }

    /** Stops whatever still runs for this request, and gives back all that it held. */
    void close() {
        budget.cancel();
        endTransfer();
        capacity.keptHeap.giveBack(keptHeap);
        capacity.tempSpace.giveBack(tempSpace);
    }
}
