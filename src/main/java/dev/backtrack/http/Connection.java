package dev.backtrack.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.coyote.ActionCode;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;

/** What the servlet API does not tell about a request's connection, or let one do to it. */
final class Connection {
    private static final String ATTRIBUTE = Connection.class.getName();
    private static final Duration LINGER = Duration.ofSeconds(5);

    private final Request request;
    private final Response response;
    private final long arrival = System.nanoTime();
    private final @Nullable String contentType;
    private boolean open = true;

    /** Tomcat would eat a body labelled as a form, as curl labels everything, at the first look at a parameter. */
    Connection(Request request, Response response) {
        this.request = request;
        this.response = response;
        this.contentType = request.getContentType();
        if (contentType != null) {
            request.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        }
        request.setAttribute(ATTRIBUTE, this);
    }

    static Connection of(HttpServletRequest request) {
        return (Connection) requireNonNull(request.getAttribute(ATTRIBUTE));
    }

    /** On the clock of {@link System#nanoTime()}. */
    long arrival() {
        return arrival;
    }

    /** As the client sent it. */
    String contentType() {
        return requireNonNullElse(contentType, "");
    }

    /** Whether the whole body can be read without waiting. */
    boolean bodyHasArrived() {
        return request.getContentLengthLong() >= 0 && available(true) >= request.getContentLengthLong();
    }

    /** After a stalled or malformed body, Tomcat takes the response over and has its own valve word the error. */
    boolean wasRefusedByTomcat() {
        return response.isError() && !response.getCoyoteResponse().isCommitted();
    }

    boolean bodyArrivesInAMoment() {
        boolean small = request.getContentLengthLong() >= 0 && request.getContentLengthLong() <= 4096;
        for (int millis = 0; small && millis < 50 && !bodyHasArrived(); millis++) {
            LockSupport.parkNanos(1_000_000);
        }
        return bodyHasArrived();
    }

    /**
     * Tries a read that does not block. Tomcat reports the end of the stream as one available byte, which unlike the
     * start of a pipelined request is not there at a second look.
     */
    synchronized boolean clientHasLeft() {
        return !open || (available(true) > 0 && available(false) == 0);
    }

    /** Closes without the last chunk, so that the client cannot mistake a cut stream for a whole one. */
    synchronized void abort() {
        open = false;
        response.getCoyoteResponse().action(ActionCode.CLOSE_NOW, null);
    }

    /**
     * Ends the exchange. A client that sends everything before it reads would lose an early error to a reset, so the
     * rest of its body is read and dropped, but only for a while.
     */
    synchronized void finish(Quota lingerers) {
        boolean unread = open && hasBody() && !request.isFinished() && !response.isError();
        open = false;
        if (!unread) {
            return;
        }
        boolean mayWait = lingerers.tryToTake(1);
        try {
            response.finishResponse();
            if (!(mayWait || bodyHasArrived()) || !discardBody()) {
                abort();
            }
        } catch (IOException e) {
            abort();
        } finally {
            lingerers.giveBack(mayWait ? 1 : 0);
        }
    }

    private boolean hasBody() {
        return request.getContentLengthLong() > 0 || request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
    }

    /** False if the body did not end in time. */
    private boolean discardBody() throws IOException {
        long deadline = System.nanoTime() + LINGER.toNanos();
        byte[] scrap = new byte[8192];
        InputStream body = request.getStream();
        while (System.nanoTime() - deadline < 0) {
            if (body.read(scrap) < 0) {
                return true;
            }
        }
        return false;
    }

    private int available(boolean tryToRead) {
        request.getCoyoteRequest().action(ActionCode.AVAILABLE, tryToRead);
        return request.getCoyoteRequest().getAvailable();
    }
}
