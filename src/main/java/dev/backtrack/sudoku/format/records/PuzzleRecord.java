package dev.backtrack.sudoku.format.records;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.format.puzzle.Submission;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One record of a file: a puzzle that is yet to be read, perhaps on another thread, or the reason why it cannot be.
 *
 * @param line on which it starts, from 1
 * @param length about how many characters it holds
 * @param stray whether it is text that is a harmless note beside a single puzzle, but may be a damaged one in a list
 */
public record PuzzleRecord(
        long line, int length, boolean stray, Supplier<@Nullable String> id, Function<Meter, Submission> reading) {
    private static final int WORK_PER_CHARACTER = 10;
    private static final int WORK_PER_RECORD = 1000;

    public static PuzzleRecord of(long line, int length, Function<Meter, Submission> reading) {
        return new PuzzleRecord(line, length, false, () -> null, reading);
    }

    public static PuzzleRecord failed(long line, String reason) {
        return failed(line, reason, false);
    }

    public static PuzzleRecord failed(long line, String reason, boolean stray) {
        return new PuzzleRecord(line, reason.length(), stray, () -> null, meter -> {
            throw new InvalidPuzzleException(reason);
        });
    }

    public PuzzleRecord withId(@Nullable String name) {
        return name == null ? this : new PuzzleRecord(line, length + name.length(), stray, () -> name, reading);
    }

    /** The puzzle, or an {@link InvalidPuzzleException} that says why the record is none. */
    public Submission read(Meter meter) {
        meter.charge(WORK_PER_RECORD + (long) WORK_PER_CHARACTER * length);
        return reading.apply(meter);
    }
}
