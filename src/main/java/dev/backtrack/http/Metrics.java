package dev.backtrack.http;

import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Counts how each operation ends, and shows how full the service is. Every label has a fixed set of values. */
@Component
final class Metrics implements HandlerInterceptor {
    private static final String OUTCOME = Metrics.class.getName();

    private final MeterRegistry registry;

    Metrics(MeterRegistry registry, Capacity capacity) {
        this.registry = registry;
        gauge("queue.depth", "Threads waiting for a core", capacity.slots::getQueueLength);
        gauge("slots.free", "Cores that no long request is using", capacity.slots::availablePermits);
        gauge("long.requests", "Long requests, running or waiting", capacity.longRequests::used);
        gauge("transfers", "Uploads and large replies under way", capacity.transfers::used);
        gauge("reserved.heap.bytes", "Heap set aside for large requests", capacity.heap::used);
        gauge("temp.bytes", "Uploads waiting on disk", capacity.tempSpace::used);
    }

    /** A later outcome replaces an earlier one, as when the client leaves while its answer is sent. */
    static void record(HttpServletRequest request, Object outcome) {
        request.setAttribute(OUTCOME, ParameterRule.lowerCase(outcome));
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception cause) {
        if (handler instanceof HandlerMethod route && route.hasMethodAnnotation(Replies.class)) {
            String operation = route.getMethod().getName();
            String outcome = requireNonNullElse(request.getAttribute(OUTCOME), "answered")
                    .toString();
            registry.counter("backtrack.requests", "operation", operation, "outcome", outcome)
                    .increment();
            Call.of(request)
                    .ifPresent(call -> registry.counter("backtrack.search.nodes", "operation", operation)
                            .increment((double) call.budget().nodes()));
        }
    }

    private void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder("backtrack." + name, value).description(description).register(registry);
    }
}
