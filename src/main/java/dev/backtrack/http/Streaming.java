package dev.backtrack.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.backtrack.search.Meter;
import dev.backtrack.search.Workers;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A reply that is sent while it is being made. It runs under the stream timeout, and {@code timeoutMs} is left to limit
 * each of its items.
 */
public final class Streaming {
    private static final long FLUSH_INTERVAL = Duration.ofMillis(100).toNanos();
    private static final long HEAP_PER_THREAD = 2 << 20;

    private static final int ORDINARY_ITEM = 1 << 15;
    /** The copies of an item that parsing makes, for each thread's share of the window. */
    private static final int HEAP_PER_BYTE = 12;

    /** Writes the record for one item. */
    public interface ItemWriter<T> {
        void write(T item, Meter meter) throws IOException;
    }

    /** Looks at an upload as it arrives, and may throw to refuse it. */
    public interface Inspector {
        void inspect(byte[] bytes, int length);
    }

    private final Call call;
    private @Nullable Workers admitted;
    private int heaviest = ORDINARY_ITEM;

    Streaming(Call call) {
        this.call = call;
    }

    /** Receives the whole body, and returns it to be read under the budget. */
    public InputStream upload(Inspector inspector) throws IOException {
        Spool spool = call.receiveBatch(inspector);
        admit();
        return new FilterInputStream(spool.content()) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                // A file of nothing but comments keeps the reader busy without ever starting a worker.
                call.requireClientAndTime();
                return super.read(buffer, offset, length);
            }
        };
    }

    /**
     * Sends {@code header} and then a record for each item, in order, made on all cores.
     *
     * @param weight about how many bytes an item holds
     * @param writers gives a writer for one buffer; it is used by one thread
     */
    public <T> void send(
            String header, Iterator<T> items, ToIntFunction<T> weight, Function<OutputStream, ItemWriter<T>> writers)
            throws IOException {
        Workers workers = admit();
        call.reply().send(out -> {
            out.write(header.getBytes(UTF_8));
            workers.mapInOrder(
                    items,
                    item -> reserveFor(weight.applyAsInt(item), workers),
                    (chunk, meter) -> records(chunk, meter, writers),
                    sink(out));
        });
    }

    /** Passes bytes on, and lets the client see them soon even if the next ones take long. */
    public static Consumer<ByteBuffer> sink(OutputStream out) {
        return new Consumer<>() {
            private long lastFlush = System.nanoTime();

            @Override
            public void accept(ByteBuffer bytes) {
                try {
                    out.write(bytes.array(), bytes.arrayOffset(), bytes.limit());
                    if (System.nanoTime() - lastFlush > FLUSH_INTERVAL) {
                        out.flush();
                        lastFlush = System.nanoTime();
                    }
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
    }

    private <T> ByteBuffer records(List<T> chunk, Meter meter, Function<OutputStream, ItemWriter<T>> writers) {
        ByteArrayOutputStream buffer = new ByteArrayOutputStream(200 * chunk.size());
        ItemWriter<T> writer = writers.apply(buffer);
        try {
            for (T item : chunk) {
                meter.startTask(call.timeout());
                writer.write(item, meter);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ByteBuffer.wrap(buffer.toByteArray());
    }

    /** Outsize items are rare, so the heap for them is set aside only when one comes. */
    private int reserveFor(int weight, Workers workers) {
        if (weight > heaviest) {
            call.reserveHeap((long) HEAP_PER_BYTE * workers.threads() * (weight - heaviest));
            heaviest = weight;
        }
        return weight;
    }

    /** Comes before any parsing, so that a refused request has cost nothing. */
    private Workers admit() {
        if (admitted == null) {
            admitted = call.workers();
            call.reserveHeap(HEAP_PER_THREAD * (admitted.threads() + 1));
        }
        return admitted;
    }
}
