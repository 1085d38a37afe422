package dev.backtrack.http.admission;

import dev.backtrack.refusal.ErrorCode;
import java.util.concurrent.atomic.AtomicLong;

/** A fixed amount of something, such as places or bytes, that requests borrow. Asking for too much is a 429. */
final class Quota {
    private final long capacity;
    private final String refusal;
    private final AtomicLong used = new AtomicLong();

    Quota(long capacity, String refusal) {
        this.capacity = capacity;
        this.refusal = refusal;
    }

    void take(long amount) {
        if (used.getAndUpdate(before -> before + amount <= capacity ? before + amount : before) + amount > capacity) {
            throw ErrorCode.BUSY.because(refusal + "; try again in a moment");
        }
    }

    void giveBack(long amount) {
        used.addAndGet(-amount);
    }

    long capacity() {
        return capacity;
    }

    long used() {
        return used.get();
    }
}
