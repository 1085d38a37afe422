package dev.backtrack.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Collections;
import org.springframework.http.HttpHeaders;
import org.springframework.util.DigestUtils;

/** Names a reply by the request that gives it, so that a client's copy can be confirmed without any work. */
record EntityTag(String value) {
    /** A day, and not for ever, since a later release may add to a reply. */
    private static final String CACHE_CONTROL = "public, max-age=86400";

    private static final String RELEASE =
            String.valueOf(EntityTag.class.getPackage().getImplementationVersion());

    static EntityTag of(HttpServletRequest request, Format format) {
        String identity = String.join("\n", RELEASE, format.name(), request.getRequestURI(), request.getQueryString());
        return new EntityTag('"' + DigestUtils.md5DigestAsHex(identity.getBytes(UTF_8)) + '"');
    }

    boolean isHeldBy(HttpServletRequest request) {
        return Collections.list(request.getHeaders(HttpHeaders.IF_NONE_MATCH)).stream()
                .anyMatch(tags -> tags.contains(value));
    }

    void addTo(HttpServletResponse response) {
        response.setHeader(HttpHeaders.ETAG, value);
        response.setHeader(HttpHeaders.CACHE_CONTROL, CACHE_CONTROL);
    }
}
