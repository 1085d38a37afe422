package dev.backtrack.http.admission;

import dev.backtrack.refusal.ErrorCode;
import java.util.concurrent.atomic.AtomicLong;

/** A fixed amount of something, such as places or bytes, that requests borrow. */
final class Quota {
    private final long capacity;
    private final String reasonWhenFull;
    private final AtomicLong used = new AtomicLong();

    Quota(long capacity, String reasonWhenFull) {
        this.capacity = capacity;
        this.reasonWhenFull = reasonWhenFull;
    }

    /** Borrows the amount, or refuses the request with a 429 if too little is left. */
    void take(long amount) {
        if (used.getAndUpdate(before -> before + amount <= capacity ? before + amount : before) + amount > capacity) {
            throw ErrorCode.BUSY.because(reasonWhenFull + "; try again in a moment");
        }
    }

    /** Borrows past the limit. This is for a request that was admitted earlier and may have begun its reply. */
    void takeEvenIfFull(long amount) {
        used.addAndGet(amount);
    }

    void giveBack(long amount) {
        used.addAndGet(-amount);
    }

    long used() {
        return used.get();
    }
}
