package dev.backtrack.search;

import java.util.concurrent.Executor;

/** The cores and the heap that a {@link Budget} draws on. The service shares them out among requests. */
public interface Resources {
    /** Holds one thread to its share. */
    Pacer pacer();

    /** Sets heap aside until the request ends. It may wait, or refuse the request. */
    void keepHeap(long bytes);

    /** How many threads are worth starting, if each needs so much heap. */
    int threads(long heapPerThread);

    /** Starts threads at once, without a queue: it is the pacers that share the cores out. */
    Executor executor();

    /** For tests and benchmarks, where nothing else competes. */
    static Resources unshared(int threads) {
        return new Resources() {
            @Override
            public Pacer pacer() {
                return Pacer.NONE;
            }

            @Override
            public void keepHeap(long bytes) {}

            @Override
            public int threads(long heapPerThread) {
                return threads;
            }

            @Override
            public Executor executor() {
                return threads == 1 ? Runnable::run : work -> new Thread(work).start();
            }
        };
    }
}
