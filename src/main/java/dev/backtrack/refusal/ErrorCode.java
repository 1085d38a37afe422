package dev.backtrack.refusal;

/** Every way in which a request can fail. */
public enum ErrorCode {
    INVALID_PUZZLE,
    INVALID_PARAMETER,
    UNSUPPORTED,
    NOT_FOUND,
    METHOD_NOT_ALLOWED,
    NOT_ACCEPTABLE,
    TOO_LARGE,
    BUSY,
    TIMEOUT,
    INTERNAL_ERROR;

    /** Creates a refusal with this code. {@code reason} should name the cause and say how to fix it. */
    public RefusalException because(String reason) {
        return new RefusalException(this, reason);
    }
}
