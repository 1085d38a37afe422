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
import org.springframework.util.unit.DataSize;

/** All that requests compete for. */
@Component
public final class Capacity implements ApplicationListener<ContextClosedEvent>, MeterBinder {
    private static final long HEAP_PER_POOL = Runtime.getRuntime().maxMemory() / 4;

    /** The largest loan of working heap that counts as small. An ordinary book needs no more. */
    private static final long SMALL_WORKING_LOAN = DataSize.ofMegabytes(4).toBytes();

    /** The largest loan of kept heap that counts as small. A batch on a few cores needs no more. */
    private static final long SMALL_KEPT_LOAN = DataSize.ofKilobytes(1536).toBytes();

    private static final long WORKER_IDLE_SECONDS = 2;

    final Settings settings;

    /** Places for requests that have a thread which computes, or waits to, for more than a moment. */
    final Quota longRequests;

    /** Places for requests that hold a thread while a body trickles in, or a stream or a large reply out. */
    final Quota transfers;

    /** The heap for threads at work. Nobody waits for a client while holding any of it. An ordinary book is a small loan. */
    final HeapPool workingHeap = new HeapPool(HEAP_PER_POOL, SMALL_WORKING_LOAN);

    /** The heap for bodies and results, which are held as long as their client takes. A batch on a few cores is a small loan. */
    final HeapPool keptHeap = new HeapPool(HEAP_PER_POOL, SMALL_KEPT_LOAN);

    final Quota tempSpace;
    /** One for each core. Fair, so that long requests take turns. */
    final Semaphore cores;
    /** Its threads are bounded by the heap that is set aside for each. */
    final ExecutorService executor = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, WORKER_IDLE_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                Thread thread = new Thread(work, "backtrack-worker");
                thread.setDaemon(true);
                // With the class loader of the request that happened to start it, Tomcat would report it as a leak.
                thread.setContextClassLoader(Capacity.class.getClassLoader());
                return thread;
            });

    private final Duration shutdownGrace;
    private volatile OptionalLong endOfGrace = OptionalLong.empty();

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
        shutdownGrace = settings.shutdownGrace();

        tempSpace = new Quota(settings.maxTempSpace().toBytes(), "other uploads are using the temporary space");
        cores = new Semaphore(settings.cores(), true);
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        gauge("queue.depth", "Threads waiting for a core", cores::getQueueLength, registry);
        gauge("slots.free", "Cores that no long request is using", cores::availablePermits, registry);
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
        endOfGrace = OptionalLong.of(System.nanoTime() + shutdownGrace.toNanos());
    }

    /** Once the grace after a shutdown signal is over, what still computes is told to go elsewhere. */
    void refuseIfShuttingDown() {
        if (endOfGrace.isPresent() && System.nanoTime() - endOfGrace.getAsLong() > 0) {
            throw ErrorCode.BUSY.because("this replica is shutting down; try again");
        }
    }
}
