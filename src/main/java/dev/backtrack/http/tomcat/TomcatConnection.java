package dev.backtrack.http.tomcat;

import static java.util.Objects.requireNonNullElse;

import dev.backtrack.http.admission.ClientConnection;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.apache.catalina.connector.InputBuffer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.coyote.ActionCode;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;

/** An HTTP/1.1 request's connection, through Tomcat's internals. */
final class TomcatConnection implements ClientConnection {
    private static final Duration LONGEST_DRAIN = Duration.ofSeconds(5);

    private final Request request;
    private final Response response;
    private final @Nullable String contentType;
    private boolean open = true;

    /** Tomcat would eat a body labelled as a form, as curl labels everything, at the first look at a parameter. */
    TomcatConnection(Request request, Response response) {
        this.request = request;
        this.response = response;
        this.contentType = request.getContentType();
        if (contentType != null) {
            request.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        }
        request.setAttribute(ATTRIBUTE, this);
    }

    @Override
    public String contentType() {
        return requireNonNullElse(contentType, "");
    }

    @Override
    public boolean bodyHasArrived() {
        return request.getContentLengthLong() >= 0 && available(true) >= request.getContentLengthLong();
    }

    /**
     * Tries a read that does not block. Tomcat reports the end of the stream as one available byte at every try,
     * without buffering any. A pipelined request is buffered, or else is reported only at the try that reads it.
     */
    @Override
    public synchronized boolean clientHasLeft() {
        return !open || (available(true) > 0 && available(false) == 0 && available(true) > 0);
    }

    @Override
    public synchronized void cut(int status) {
        // After a stalled or malformed body, Tomcat has taken the response over, and our valve will word the error.
        if (response.isError() && !response.getCoyoteResponse().isCommitted()) {
            return;
        }
        try {
            if (response.isCommitted()) {
                response.flushBuffer();
            }
        } catch (IOException e) {
            // Nobody is left to read what was buffered.
        }
        response.getCoyoteResponse().setStatus(status);
        close();
    }

    /**
     * Ends the exchange. A client that sends everything before it reads would lose an early error to a reset, so the
     * rest of its body is read and dropped, but only for a while.
     */
    synchronized void finish(Semaphore drainPermits) {
        boolean unread = open && hasBody() && !request.isFinished() && !response.isError();
        open = false;
        if (!unread) {
            return;
        }
        boolean mayWait = drainPermits.tryAcquire();
        try {
            response.finishResponse();
            if (!(mayWait || bodyHasArrived()) || !drainBody()) {
                close();
            }
        } catch (IOException e) {
            close();
        } finally {
            drainPermits.release(mayWait ? 1 : 0);
        }
    }

    private void close() {
        open = false;
        response.getCoyoteResponse().action(ActionCode.CLOSE_NOW, null);
    }

    private boolean hasBody() {
        return request.getContentLengthLong() > 0 || request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
    }

    /** False if the body did not end in time. It is read beneath the servlet's stream, which closes with the response. */
    private boolean drainBody() throws IOException {
        long deadline = System.nanoTime() + LONGEST_DRAIN.toNanos();
        InputBuffer body = new InputBuffer(request.getCoyoteRequest());
        while (System.nanoTime() - deadline < 0) {
            if (body.realReadBytes() < 0) {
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
