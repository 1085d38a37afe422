package dev.backtrack.http.admission;

import dev.backtrack.search.Budget;
import dev.backtrack.search.Pacer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Holds one thread of a long request to its share: a core in turns with the others, and the heap for its work. */
final class TurnTaker implements Pacer {
    private static final long TURN = Duration.ofMillis(10).toNanos();

    private final Capacity capacity;
    private final CapacityLease lease;
    private boolean busy;
    private boolean hasCore;
    private long turnStart;
    private long heap;

    TurnTaker(Capacity capacity, CapacityLease lease) {
        this.capacity = capacity;
        this.lease = lease;
    }

    @Override
    public void pace(Budget budget) {
        if (hasCore ? System.nanoTime() - turnStart < TURN : lease.useFreeCheck()) {
            return;
        }
        if (!busy) {
            lease.threadStarts();
            busy = true;
        }
        giveCoreUp();
        try {
            hasCore = lease.isWanted() && capacity.slots.tryAcquire(budget.nanosLeft(), TimeUnit.NANOSECONDS);
            turnStart = System.nanoTime();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            budget.cancel();
        }
    }

    /** The smaller loan goes back first, so that no thread holds working heap while it waits for more. */
    @Override
    public void reserveHeap(long bytes) {
        if (bytes > CapacityLease.NEGLIGIBLE_HEAP) {
            giveHeapBack();
            if (!capacity.workingHeap.tryToTake(bytes, 0)) {
                giveCoreUp();
                lease.awaitHeap(capacity.workingHeap, bytes);
            }
            heap = bytes;
        }
    }

    @Override
    public void rest() {
        giveCoreUp();
        if (busy) {
            busy = false;
            lease.threadStops();
        }
    }

    @Override
    public void finish() {
        rest();
        giveHeapBack();
    }

    private void giveCoreUp() {
        if (hasCore) {
            hasCore = false;
            capacity.slots.release();
        }
    }

    private void giveHeapBack() {
        capacity.workingHeap.giveBack(heap);
        heap = 0;
    }
}
