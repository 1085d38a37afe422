package dev.backtrack.http.route;

import dev.backtrack.refusal.ErrorCode;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** The {@code width} parameter, which every route that offers PNG takes. A wrong one is refused before any work. */
public final class PngWidth implements HandlerInterceptor {
    public static final String NAME = "width";
    public static final int MIN = 100;
    public static final int MAX = 4000;
    public static final int DEFAULT = 900;

    /** Returns the requested width in pixels, and refuses one that is out of range. */
    public static int of(HttpServletRequest request) {
        String text = request.getParameter(NAME);
        return text == null ? DEFAULT : (int) StrictBinding.wholeNumberBetween(MIN, MAX, NAME, text);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws HttpMediaTypeNotAcceptableException {
        if (handler instanceof HandlerMethod route
                && route.hasMethodAnnotation(ComputeEndpoint.class)
                && request.getParameter(NAME) != null) {
            Format format = FormatNegotiation.chosenFor(new ServletWebRequest(request));
            if (format != Format.PNG) {
                throw ErrorCode.INVALID_PARAMETER.because(
                        NAME + " is for PNG, not " + format + "; ask for format=png, or leave " + NAME + " out");
            }
            of(request);
        }
        return true;
    }
}
