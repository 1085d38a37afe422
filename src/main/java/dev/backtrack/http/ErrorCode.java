package dev.backtrack.http;

import org.springframework.http.HttpStatus;

/** Every way in which a request can fail. */
public enum ErrorCode {
    INVALID_PUZZLE(HttpStatus.BAD_REQUEST),
    INVALID_PARAMETER(HttpStatus.BAD_REQUEST),
    UNSUPPORTED(HttpStatus.BAD_REQUEST),
    NOT_FOUND(HttpStatus.NOT_FOUND),
    METHOD_NOT_ALLOWED(HttpStatus.METHOD_NOT_ALLOWED),
    NOT_ACCEPTABLE(HttpStatus.NOT_ACCEPTABLE),
    TOO_LARGE(HttpStatus.CONTENT_TOO_LARGE),
    BUSY(HttpStatus.TOO_MANY_REQUESTS),
    TIMEOUT(HttpStatus.SERVICE_UNAVAILABLE),
    INTERNAL_ERROR(HttpStatus.INTERNAL_SERVER_ERROR);

    private final HttpStatus status;

    ErrorCode(HttpStatus status) {
        this.status = status;
    }

    public ProblemException because(String detail) {
        return new ProblemException(this, detail);
    }

    HttpStatus status() {
        return status;
    }
}
