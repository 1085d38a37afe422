package dev.backtrack.http.route;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;

/** How a request ended, as a label for the metrics. A later outcome replaces an earlier one. */
public final class Outcome {
    private static final String ATTRIBUTE = Outcome.class.getName();

    private Outcome() {}

    public static void record(HttpServletRequest request, Object outcome) {
        request.setAttribute(ATTRIBUTE, outcome.toString().toLowerCase(Locale.ROOT));
    }

    public static String of(HttpServletRequest request) {
        return requireNonNullElse((String) request.getAttribute(ATTRIBUTE), "answered");
    }
}
