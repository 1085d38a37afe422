package dev.backtrack.sudoku.format.records;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.refusal.RefusalException;
import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.format.puzzle.Submission;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One record of a file: a puzzle that is yet to be read, perhaps on another thread, or the reason why it cannot be.
 *
 * @param line the line on which the record starts, counted from 1
 * @param length about how many characters the record holds
 */
public record PuzzleRecord(
        long line, int length, Kind kind, Supplier<@Nullable String> id, Function<Meter, Submission> reading) {
    private static final int WORK_PER_CHARACTER = 10;
    private static final int WORK_PER_RECORD = 1000;

    /** How a record is treated in a body that should hold one puzzle. A batch treats all kinds alike. */
    public enum Kind {
        PUZZLE,
        /** A link, which is used only if no puzzle is written out beside it. */
        LINK,
        /** Text that is not a puzzle. Beside a single puzzle it is skipped, but a batch reports it as an error. */
        POSSIBLE_NOTE
    }

    public static PuzzleRecord of(long line, int length, Function<Meter, Submission> reading) {
        return new PuzzleRecord(line, length, Kind.PUZZLE, () -> null, reading);
    }

    public static PuzzleRecord link(long line, int length, Function<Meter, Submission> reading) {
        return new PuzzleRecord(line, length, Kind.LINK, () -> null, reading);
    }

    /** Makes the record of a link from which no puzzle can be read. */
    public static PuzzleRecord unreadableLink(long line, RefusalException refusal) {
        return failed(line, refusal, Kind.POSSIBLE_NOTE);
    }

    public static PuzzleRecord failed(long line, String reason) {
        return failed(line, reason, false);
    }

    public static PuzzleRecord failed(long line, String reason, boolean mayBeNote) {
        return failed(line, new InvalidPuzzleException(reason), mayBeNote ? Kind.POSSIBLE_NOTE : Kind.PUZZLE);
    }

    private static PuzzleRecord failed(long line, RefusalException refusal, Kind kind) {
        return new PuzzleRecord(line, refusal.reason().length(), kind, () -> null, meter -> {
            throw refusal;
        });
    }

    public boolean mayBeNote() {
        return kind == Kind.POSSIBLE_NOTE;
    }

    public PuzzleRecord withId(@Nullable String name) {
        return name == null ? this : new PuzzleRecord(line, length + name.length(), kind, () -> name, reading);
    }

    /** The puzzle, or an {@link InvalidPuzzleException} that says why the record is none. */
    public Submission read(Meter meter) {
        meter.charge(WORK_PER_RECORD + (long) WORK_PER_CHARACTER * length);
        return reading.apply(meter);
    }
}
