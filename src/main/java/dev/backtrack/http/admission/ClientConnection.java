package dev.backtrack.http.admission;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;

/** What the servlet API does not tell about a request's connection, or let one do to it. */
public interface ClientConnection {
    String ATTRIBUTE = ClientConnection.class.getName();

    /** Empty on a separate management port, whose server has none of our valves. */
    static Optional<ClientConnection> find(HttpServletRequest request) {
        return Optional.ofNullable((ClientConnection) request.getAttribute(ATTRIBUTE));
    }

    static ClientConnection of(HttpServletRequest request) {
        return find(request).orElseThrow();
    }

    /** The body's type as the client sent it, or an empty text. The servlet request hides it. */
    String contentType();

    /** Whether the whole body can be read without waiting. */
    boolean bodyHasArrived();

    boolean clientHasLeft();

    /**
     * Closes without the last chunk, so that the client cannot mistake a cut stream for a whole one.
     *
     * @param status an error status for the metrics and the access log; the client does not see it
     */
    void cut(int status);
}
