package dev.backtrack.queens;

/** A cursor is damaged, or was made for another query. */
public final class InvalidCursorException extends RuntimeException {
    private static final long serialVersionUID = 1;

    InvalidCursorException() {
        super("The cursor is damaged or foreign", null, false, false);
    }
}
