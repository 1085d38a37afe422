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
 * @param line on which it starts, from 1
 * @param length about how many characters it holds
 */
public record PuzzleRecord(
        long line, int length, Kind kind, Supplier<@Nullable String> id, Function<Meter, Submission> reading) {
    private static final int WORK_PER_CHARACTER = 10;
    private static final int WORK_PER_RECORD = 1000;

    /** What a record counts as in a body that is to hold one puzzle. In a batch, all are alike. */
    public enum Kind {
        PUZZLE,
        /** The puzzle, unless a grid is written out beside it. */
        LINK,
        /** A harmless note beside a single puzzle, although in a list it may be a damaged one. */
        POSSIBLE_NOTE
    }

    public static PuzzleRecord of(long line, int length, Function<Meter, Submission> reading) {
        return new PuzzleRecord(line, length, Kind.PUZZLE, () -> null, reading);
    }

    public static PuzzleRecord link(long line, int length, Function<Meter, Submission> reading) {
        return new PuzzleRecord(line, length, Kind.LINK, () -> null, reading);
    }

    /** A link that holds no puzzle which can be read. */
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
