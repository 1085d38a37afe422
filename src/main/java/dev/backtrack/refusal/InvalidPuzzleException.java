package dev.backtrack.refusal;

/** The input is not a puzzle. The reason names the cause and the place. */
public final class InvalidPuzzleException extends RefusalException {
    private static final long serialVersionUID = 1;

    public InvalidPuzzleException(String reason) {
        super(ErrorCode.INVALID_PUZZLE, reason);
    }
}
