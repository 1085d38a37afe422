package dev.backtrack.http;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;

/** All that requests compete for. */
@Component
final class Capacity {
    /** Places for requests that compute for more than a moment, running or waiting. */
    final Quota longRequests;
    /** Places for requests that hold a thread while their body trickles in. */
    final Quota uploads;

    final Quota heap;
    final Quota tempSpace;
    /** One for each core. Fair, so that long requests take turns. */
    final Semaphore slots;
    /** Its threads are bounded by the places for long requests, each of which starts only a few for each core. */
    final ExecutorService executor = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "backtrack-worker");
        thread.setDaemon(true);
        // With the class loader of the request that happened to start it, Tomcat would report it as a leak.
        thread.setContextClassLoader(Capacity.class.getClassLoader());
        return thread;
    });

    Capacity(Settings settings) {
        longRequests = new Quota(settings.maxLongRequests(), "the queue for long requests is full");
        uploads = new Quota(settings.maxUploads(), "too many uploads are under way");
        heap = new Quota(Runtime.getRuntime().maxMemory() * 2 / 5, "other large requests are using the memory");
        tempSpace = new Quota(settings.maxTempSpace().toBytes(), "other uploads are using the temporary space");
        slots = new Semaphore(settings.cores(), true);
    }
}
