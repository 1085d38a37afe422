package dev.backtrack.http;

/** Ends a request with an error that is meant for the client, and so carries no stack trace. */
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;

    ProblemException(ErrorCode code, String detail) {
        super(detail, null, false, false);
        this.code = code;
    }

    public ErrorCode code() {
        return code;
    }

    Problem problem() {
        return Problem.of(code, String.valueOf(getMessage()));
    }
}
