package dev.backtrack.http.route;

import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.text.PlainText;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Refuses unknown, repeated and empty parameters, which Spring would ignore, join, or replace with the default. */
public final class ParameterNameCheck implements HandlerInterceptor {
    /** Libraries such as jQuery add this parameter to defeat caches, so it is accepted and ignored. */
    public static final String CACHE_BUSTER = "_";

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route && route.hasMethodAnnotation(ComputeEndpoint.class)) {
            if (!QueryString.isWellFormed(request)) {
                throw ErrorCode.INVALID_PARAMETER.because("the query string cannot be read; write it as name=value"
                        + " pairs in percent-encoded UTF-8, with %25 for a percent sign");
            }
            RouteParameters known = RouteParameters.of(route);
            request.getParameterMap().forEach((name, values) -> {
                if (!name.equals(CACHE_BUSTER)) {
                    check(name, values, known);
                }
            });
        }
        return true;
    }

    private static void check(String name, String[] values, RouteParameters known) {
        if (!known.namesInQuery().contains(name)) {
            throw ErrorCode.INVALID_PARAMETER.because("there is no parameter " + PlainText.quote(name)
                    + " here; the known ones are " + String.join(", ", known.namesInQuery()));
        }
        if (values.length > 1) {
            throw ErrorCode.INVALID_PARAMETER.because(name + " is given " + values.length + " times; give it once");
        }
        // Spring trims control characters from a choice, and would then treat it as left out.
        if (values[0].isBlank() || values[0].trim().isEmpty()) {
            known.requirementOn(name).ifPresent(requirement -> {
                throw ErrorCode.INVALID_PARAMETER.because(name + " " + requirement + ", not empty");
            });
        }
    }
}
