package dev.backtrack.http.route;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** Reads a query that may be malformed. Tomcat throws only on the first access, so the failure is remembered here. */
public final class QueryString {
    private static final String MALFORMED = QueryString.class.getName();

    private QueryString() {}

    /**
     * Returns the {@code format} parameter. It is null if absent, or if the query is malformed, which is reported
     * later.
     */
    public static @Nullable String format(HttpServletRequest request) {
        return isWellFormed(request) ? request.getParameter(RouteParameters.FORMAT) : null;
    }

    static boolean isWellFormed(HttpServletRequest request) {
        try {
            request.getParameterNames();
        } catch (IllegalStateException e) {
            request.setAttribute(MALFORMED, true);
        }
        return request.getAttribute(MALFORMED) == null;
    }
}
