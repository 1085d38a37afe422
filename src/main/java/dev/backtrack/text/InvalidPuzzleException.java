package dev.backtrack.text;

/** The input is not a puzzle. The message names the cause and the place, in words meant for the sender. */
public final class InvalidPuzzleException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InvalidPuzzleException(String message) {
        super(message, null, false, false);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
