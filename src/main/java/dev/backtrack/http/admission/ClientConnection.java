package dev.backtrack.http.admission;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;

/** What the servlet API does not tell about a request's connection, or let one do to it. */
public interface ClientConnection {
    String ATTRIBUTE = ClientConnection.class.getName();

    static ClientConnection of(HttpServletRequest request) {
        return (ClientConnection) requireNonNull(request.getAttribute(ATTRIBUTE));
    }

    /** The body's type as the client sent it, or an empty text. The servlet request hides it. */
    String contentType();

    /** Whether the whole body can be read without waiting. */
    boolean bodyHasArrived();

    boolean clientHasLeft();

    /** Closes without the last chunk, so that the client cannot mistake a cut stream for a whole one. */
    void cut();
}
