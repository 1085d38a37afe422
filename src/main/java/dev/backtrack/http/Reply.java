package dev.backtrack.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.backtrack.search.Status;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** The answer to a {@link Call}, in the format that the client chose. */
public final class Reply {
    /** Writes a reply's bytes. */
    public interface Body {
        void writeTo(OutputStream out) throws IOException;
    }

    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private final Format format;
    private @Nullable EntityTag tag;

    Reply(HttpServletRequest request, HttpServletResponse response, List<Format> offers) {
        this.request = request;
        this.response = response;
        format = Format.choose(offers, request.getParameter(Parameters.FORMAT), request.getHeader(HttpHeaders.ACCEPT));
        if (offers.size() > 1) {
            response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        }
    }

    public Format format() {
        return format;
    }

    /** Declares that this request always gets this reply. True if the client has it already and has been told so. */
    public boolean isUnchanged() {
        tag = EntityTag.of(request, format);
        if (!tag.isHeldBy(request)) {
            return false;
        }
        tag.addTo(response);
        response.setStatus(HttpServletResponse.SC_NOT_MODIFIED);
        Metrics.record(request, "not_modified");
        return true;
    }

    /** Declares that the same request would not get this reply again. */
    public void forbidCaching() {
        tag = null;
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
    }

    /** Notes the verdict on the puzzle, for the metrics. */
    public Status proves(Status status) {
        Metrics.record(request, status);
        return status;
    }

    /** The URL of this request with another cursor. It is also sent as a Link header, for formats with no room for it. */
    public String linkToNext(String cursor) {
        String query = request.getParameterMap().entrySet().stream()
                .filter(parameter -> !List.of("cursor", Parameters.CACHE_BUSTER).contains(parameter.getKey()))
                .map(parameter ->
                        parameter.getKey() + "=" + URLEncoder.encode(parameter.getValue()[0], UTF_8) + "&")
                .collect(joining());
        String url = request.getContextPath() + request.getServletPath() + "?" + query + "cursor=" + cursor;
        response.setHeader(HttpHeaders.LINK, "<" + url + ">; rel=\"next\"");
        return url;
    }

    public void suggestFileName(String name) {
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "inline; filename=" + name);
    }

    public void sendJson(Object value) throws IOException {
        send(out -> Json.writeLine(value, out));
    }

    public void sendText(String text) throws IOException {
        send(out -> out.write(text.getBytes(UTF_8)));
    }

    /** If {@code body} throws after bytes have left, the connection is cut. */
    public void send(Body body) throws IOException {
        response.setContentType(format.contentType());
        if (tag != null) {
            tag.addTo(response);
        }
        body.writeTo(response.getOutputStream());
    }
}
