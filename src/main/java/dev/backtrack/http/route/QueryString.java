package dev.backtrack.http.route;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** A request's parameters. Tomcat throws only at the first look at a malformed query, so that is remembered here. */
public final class QueryString {
    private static final String MALFORMED = QueryString.class.getName();

    private QueryString() {}

    /** The {@code format} parameter; null also if the query is malformed, which is reported later. */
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
