package dev.backtrack.sudoku.format;

import dev.backtrack.refusal.InvalidPuzzleException;
import java.util.function.Supplier;

/** One record of a file: a puzzle that is yet to be read, or the reason why it cannot be. */
public final class Entry {
    private final long line;
    private final int length;
    private final boolean stray;
    private final Supplier<Submission> reading;

    Entry(long line, int length, Supplier<Submission> reading) {
        this(line, length, false, reading);
    }

    private Entry(long line, int length, boolean stray, Supplier<Submission> reading) {
        this.line = line;
        this.length = length;
        this.stray = stray;
        this.reading = reading;
    }

    static Entry of(long line, Submission submission) {
        return new Entry(line, submission.puzzle().givens().cellCount(), () -> submission);
    }

    /** A puzzle written as text inside a field or attribute, whose own line numbers would mislead. */
    static Entry ofField(long line, String field, ReadOptions options) {
        return new Entry(line, field.length(), () -> {
            try {
                return PuzzleReader.readText(field, options);
            } catch (InvalidPuzzleException e) {
                throw new InvalidPuzzleException("in the record at line " + line + ", "
                        + e.reason().replaceFirst("^line 1(?=[ ,])", "the puzzle"));
            }
        });
    }

    static Entry failed(long line, String reason) {
        return new Entry(line, reason.length(), false, failing(reason));
    }

    /** Text that is a harmless note beside a single puzzle, but may be a damaged record in a list of them. */
    static Entry stray(long line, String reason) {
        return new Entry(line, reason.length(), true, failing(reason));
    }

    /** The line on which the record starts, from 1. */
    public long line() {
        return line;
    }

    /** About how many characters it holds. */
    public int length() {
        return length;
    }

    /** The puzzle, or an {@link InvalidPuzzleException} that says why the record is none. */
    public Submission read() {
        return reading.get();
    }

    boolean isStray() {
        return stray;
    }

    private static Supplier<Submission> failing(String reason) {
        return () -> {
            throw new InvalidPuzzleException(reason);
        };
    }
}
