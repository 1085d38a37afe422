package dev.backtrack.sudoku.format.records;

import dev.backtrack.sudoku.format.cells.TextRow;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers each line of a text to the recognisers in order, and collects the rows and records that they make of it. */
public final class TextRecords extends Records {
    /** Several times what the widest drawing of the largest grid takes, even with its line breaks lost. */
    public static final int MAX_LINE = 20_000;

    private static final int WORK_PER_LINE = 200;
    private static final int LINES_MOVED_PER_UNIT = 8;

    /** One way in which lines can be written. */
    public interface Recogniser {
        /** Whether the line is in this style. If so, it has been dealt with, and perhaps some lines after it. */
        boolean take(Line line, TextRecords text);
    }

    private final LineReader lines;
    private final ReadContext context;
    private final List<Recogniser> recognisers;
    private final RowGroups rows;
    private final List<Line> ahead = new ArrayList<>();
    private long linesRead;
    private boolean afterPuzzleLine;

    public TextRecords(Reader text, ReadContext context, List<Recogniser> recognisers) {
        this.lines = new LineReader(text);
        this.context = context;
        this.recognisers = recognisers;
        this.rows = new RowGroups(context, this::add);
    }

    public ReadContext context() {
        return context;
    }

    /** Whether the last thing taken was a record on lines of its own, and not a row or a gap. */
    public boolean isAfterPuzzleLine() {
        return afterPuzzleLine;
    }

    /** A line after the one being recognised, from 0; null past the end. Whoever looks ahead must stop soon. */
    public @Nullable Line peek(int index) {
        try {
            for (String raw; ahead.size() <= index && (raw = lines.next()) != null; ) {
                // Each line that is held ahead will be moved up when one is taken.
                context.meter().charge((long) WORK_PER_LINE + raw.length() + ahead.size() / LINES_MOVED_PER_UNIT);
                ahead.add(new Line(++linesRead, raw, context.meter()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return index < ahead.size() ? ahead.get(index) : null;
    }

    public void skip(int count) {
        ahead.subList(0, count).clear();
    }

    /** This, {@link #addRows}, {@link #addGap} and {@link #endRows} always return true, for a recogniser to return as "taken". */
    public boolean addRecord(PuzzleRecord record) {
        endRows();
        afterPuzzleLine |= !record.mayBeNote();
        add(record);
        return true;
    }

    public boolean addRows(List<TextRow> found) {
        afterPuzzleLine = false;
        rows.addLine(found);
        return true;
    }

    /** A gap may stand between two grids, or inside one. */
    public boolean addGap() {
        afterPuzzleLine = false;
        rows.gap();
        return true;
    }

    /** No grid goes on past this line. */
    public boolean endRows() {
        rows.flush();
        return true;
    }

    /** Offers a line to every recogniser after {@code last}, or to all if that is null. */
    public boolean offer(Line line, @Nullable Recogniser last) {
        int at = last == null ? 0 : recognisers.indexOf(last) + 1;
        while (!recognisers.get(at).take(line, this)) {
            at++;
        }
        return true;
    }

    @Override
    protected boolean advance() {
        if (peek(0) == null) {
            endRows();
            return false;
        }
        return offer(ahead.remove(0), null);
    }
}
