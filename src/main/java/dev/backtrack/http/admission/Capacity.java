package dev.backtrack.http.admission;

import dev.backtrack.refusal.ErrorCode;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.boot.thread.Threading;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** All that requests compete for. */
@Component
public final class Capacity implements ApplicationListener<ContextClosedEvent>, MeterBinder {
    final Settings settings;

    /** Places for requests that have a thread which computes, or waits to, for more than a moment. */
    final Quota longRequests;

    /** Places for requests that hold a thread while a body trickles in, or a stream or a large reply out. */
    final Quota transfers;

    /** The heap for threads at work. Nobody waits for a client while holding any of it. An ordinary book is a small loan. */
    final HeapPool workingHeap = new HeapPool(Runtime.getRuntime().maxMemory() / 4, 4 << 20);

    /** The heap for bodies and results, which are held as long as their client takes. A batch on a few cores is a small loan. */
    final HeapPool keptHeap = new HeapPool(Runtime.getRuntime().maxMemory() / 4, 3 << 19);

    final Quota tempSpace;
    /** One for each core. Fair, so that long requests take turns. */
    final Semaphore slots;
    /** Its threads are bounded by the heap that is set aside for each. */
    final ExecutorService executor =
            new ThreadPoolExecutor(0, Integer.MAX_VALUE, 2, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                Thread thread = new Thread(work, "backtrack-worker");
                thread.setDaemon(true);
                // With the class loader of the request that happened to start it, Tomcat would report it as a leak.
                thread.setContextClassLoader(Capacity.class.getClassLoader());
                return thread;
            });

    private final Duration grace;
    private volatile OptionalLong closingTime = OptionalLong.empty();

    Capacity(Settings settings, Environment environment) {
        if (Threading.VIRTUAL.isActive(environment)) {
            throw new InvalidConfigurationPropertyValueException(
                    "spring.threads.virtual.enabled",
                    true,
                    "Virtual threads are never preempted, so long searches would keep the probes and short requests from running. Leave it off.");
        }
        this.settings = settings;
        longRequests = new Quota(settings.maxLongRequests(), "the queue for long requests is full");
        transfers = new Quota(settings.maxTransfers(), "too many uploads, streams and large replies are under way");
        grace = settings.shutdownGrace();

        tempSpace = new Quota(settings.maxTempSpace().toBytes(), "other uploads are using the temporary space");
        slots = new Semaphore(settings.cores(), true);
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        gauge("queue.depth", "Threads waiting for a core", slots::getQueueLength, registry);
        gauge("slots.free", "Cores that no long request is using", slots::availablePermits, registry);
        gauge("long.requests", "Long requests, running or waiting", longRequests::used, registry);
        gauge("transfers", "Uploads, streams and large replies under way", transfers::used, registry);
        gauge(
                "reserved.heap.bytes",
                "Heap set aside for large requests",
                () -> workingHeap.used() + keptHeap.used(),
                registry);
        gauge("temp.bytes", "Uploads waiting on disk", tempSpace::used, registry);
    }

    private static void gauge(String name, String description, Supplier<Number> value, MeterRegistry registry) {
        Gauge.builder("backtrack." + name, value).description(description).register(registry);
    }

    @Override
    public void onApplicationEvent(ContextClosedEvent shutdown) {
        closingTime = OptionalLong.of(System.nanoTime() + grace.toNanos());
    }

    /** Once the grace after a shutdown signal is over, what still computes is told to go elsewhere. */
    void requireOpen() {
        if (closingTime.isPresent() && System.nanoTime() - closingTime.getAsLong() > 0) {
            throw ErrorCode.BUSY.because("this replica is shutting down; try again");
        }
    }
}
