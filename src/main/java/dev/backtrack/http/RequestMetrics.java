package dev.backtrack.http;

import dev.backtrack.http.admission.CapacityLease;
import dev.backtrack.http.route.ComputeEndpoint;
import dev.backtrack.http.route.Outcome;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Counts how each operation ends, and the search nodes that it took. Every label has a fixed set of values. */
final class RequestMetrics implements HandlerInterceptor {
    private final MeterRegistry registry;

    RequestMetrics(MeterRegistry registry) {
        this.registry = registry;
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception cause) {
        if (handler instanceof HandlerMethod route && route.hasMethodAnnotation(ComputeEndpoint.class)) {
            String operation = route.getMethod().getName();
            registry.counter("backtrack.requests", "operation", operation, "outcome", Outcome.of(request))
                    .increment();
            CapacityLease.find(request)
                    .ifPresent(lease -> registry.counter("backtrack.search.nodes", "operation", operation)
                            .increment((double) lease.budget().nodes()));
        }
    }
}
