package dev.backtrack.refusal;

/** Ends a request with an error that is meant for its sender, and so carries no stack trace. */
public class RefusalException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;

    RefusalException(ErrorCode code, String reason) {
        super(reason, null, false, false);
        this.code = code;
    }

    public ErrorCode code() {
        return code;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
