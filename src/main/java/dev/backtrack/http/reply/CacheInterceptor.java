package dev.backtrack.http.reply;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.backtrack.http.route.ComputeEndpoint;
import dev.backtrack.http.route.Format;
import dev.backtrack.http.route.FormatNegotiation;
import dev.backtrack.http.route.Outcome;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.util.DigestUtils;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Names a repeatable reply by the request that gives it, so that a client's copy is confirmed without any work. */
public final class CacheInterceptor implements HandlerInterceptor {
    /** A day, and not for ever, since a later release may add to a reply. */
    private static final String CACHE_FOR_A_DAY = "public, max-age=86400";

    private static final String NOT_MODIFIED = "not_modified";

    private static final String RELEASE =
            String.valueOf(CacheInterceptor.class.getPackage().getImplementationVersion());

    public static void forbidCaching(HttpServletResponse response) {
        response.setHeader(HttpHeaders.ETAG, null);
        response.setHeader(HttpHeaders.CACHE_CONTROL, CacheControl.noStore().getHeaderValue());
    }

    /**
     * Answers {@code If-None-Match: *} with a 304, which Spring does not do for a GET. Unlike a tag, the star says
     * nothing of whether the request is valid, so this is asked only when a route has accepted it.
     */
    static boolean sendNotModifiedIfWildcard(HttpServletRequest request, HttpServletResponse response) {
        boolean confirms = !HttpMethod.POST.matches(request.getMethod())
                && "*".equals(request.getHeader(HttpHeaders.IF_NONE_MATCH));
        if (confirms) {
            response.setStatus(HttpServletResponse.SC_NOT_MODIFIED);
            Outcome.record(request, NOT_MODIFIED);
        }
        return confirms;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws HttpMediaTypeNotAcceptableException {
        ComputeEndpoint endpoint =
                handler instanceof HandlerMethod route ? route.getMethodAnnotation(ComputeEndpoint.class) : null;
        if (endpoint == null || endpoint.repeatable() == ComputeEndpoint.Repeatable.NOT_PROMISED) {
            return true;
        }
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        if (endpoint.repeatable() == ComputeEndpoint.Repeatable.WITH_A_SEED && request.getParameter("seed") == null) {
            forbidCaching(response);
            return true;
        }
        response.setHeader(HttpHeaders.CACHE_CONTROL, CACHE_FOR_A_DAY);
        ServletWebRequest exchange = new ServletWebRequest(request, response);
        if (exchange.checkNotModified(tagOf(request, FormatNegotiation.chosenFor(exchange)))) {
            Outcome.record(request, NOT_MODIFIED);
        }
        return !exchange.isNotModified();
    }

    /** A weak tag, because it stands for the compressed reply too. Tomcat compresses none with a strong one. */
    private static String tagOf(HttpServletRequest request, Format format) {
        String identity = String.join("\n", RELEASE, format.name(), request.getRequestURI(), request.getQueryString());
        return "W/\"" + DigestUtils.md5DigestAsHex(identity.getBytes(UTF_8)) + '"';
    }
}
