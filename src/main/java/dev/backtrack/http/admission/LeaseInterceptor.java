package dev.backtrack.http.admission;

import dev.backtrack.http.route.ComputeEndpoint;
import dev.backtrack.http.route.RouteParameters;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Opens a {@link CapacityLease} before a {@link ComputeEndpoint} is called, and closes it when the reply has left. */
public final class LeaseInterceptor implements HandlerInterceptor {
    private final Capacity capacity;

    public LeaseInterceptor(Capacity capacity) {
        this.capacity = capacity;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        ComputeEndpoint endpoint =
                handler instanceof HandlerMethod route ? route.getMethodAnnotation(ComputeEndpoint.class) : null;
        if (endpoint != null) {
            TimeLimit limit = TimeLimit.of(endpoint, request.getParameter(RouteParameters.TIMEOUT), capacity.settings);
            request.setAttribute(
                    CapacityLease.ATTRIBUTE, new CapacityLease(capacity, ClientConnection.of(request), limit));
        }
        return true;
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception cause) {
        CapacityLease.find(request).ifPresent(CapacityLease::close);
    }
}
