package dev.backtrack.sudoku.format.records;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.format.puzzle.Submission;
import dev.backtrack.sudoku.grid.Grid;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;

/** The records of one kind of file, found a few at a time so that a file of any length fits in memory. */
public abstract class Records implements Iterator<PuzzleRecord> {
    /** The most characters that one line or record may have. */
    public static final int MAX_RECORD = 1 << 20;

    public static final String NOTHING_FOUND =
            "no puzzle was found; send 81 cells on one line, nine rows of nine, or JSON"
                    + " such as {\"puzzle\": \"...\"}. With curl, --data-binary @file keeps a file's line breaks";

    private static final int MAX_LINES_OF_ONE_PUZZLE = 500;

    /** Reading takes some copies of the text, and a tree of JSON values whose number is bounded. */
    private static final int HEAP_PER_BYTE = 6;

    private static final int HEAP_PER_BYTE_OF_VALUES = 64;
    private static final int MAX_HEAP_FOR_VALUES = 4 << 20;

    private final Queue<PuzzleRecord> found = new ArrayDeque<>();
    private boolean more = true;

    /** The heap that reading one puzzle of so many bytes may take. */
    public static long heapToRead(int length) {
        return (long) HEAP_PER_BYTE * length + Math.min(MAX_HEAP_FOR_VALUES, (long) HEAP_PER_BYTE_OF_VALUES * length);
    }

    public static String requireFewLines(String text) {
        if (text.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .skip(MAX_LINES_OF_ONE_PUZZLE)
                .findAny()
                .isPresent()) {
            throw new InvalidPuzzleException("one puzzle may take up to " + MAX_LINES_OF_ONE_PUZZLE
                    + " lines; post many to /sudoku/solve/batch");
        }
        return text;
    }

    /** Reads on a little, passing what it finds to {@link #add}; returns false at the end. */
    protected abstract boolean advance() throws IOException;

    protected final void add(PuzzleRecord record) {
        found.add(record);
    }

    @Override
    public final boolean hasNext() {
        try {
            while (found.isEmpty() && more) {
                more = advance();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return !found.isEmpty();
    }

    @Override
    public final PuzzleRecord next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return found.remove();
    }

    /** The one puzzle. Notes around it, and a solution that follows it, are ignored; a second puzzle is an error. */
    public final Submission only(Meter meter) {
        Submission first = null;
        List<PuzzleRecord> links = new ArrayList<>();
        PuzzleRecord note = PuzzleRecord.failed(1, NOTHING_FOUND);
        while (hasNext()) {
            PuzzleRecord record = next();
            if (record.mayBeNote()) {
                note = note.mayBeNote() ? note : record;
            } else if (record.kind() == PuzzleRecord.Kind.LINK) {
                links.add(record);
            } else if (first == null) {
                first = record.read(meter);
            } else if (!solves(
                    record.read(meter).puzzle().givens(), first.puzzle().givens())) {
                throw secondPuzzle(record);
            }
        }
        // A full grid beside a link is the link's solution.
        if (first != null && (links.isEmpty() || !first.puzzle().givens().isFull())) {
            return links.isEmpty() ? first : first.ignoring(List.of("link"));
        }
        if (links.size() > 1) {
            throw secondPuzzle(links.get(1));
        }
        return (links.isEmpty() ? note : links.get(0)).read(meter);
    }

    private static InvalidPuzzleException secondPuzzle(PuzzleRecord record) {
        return new InvalidPuzzleException("a second puzzle starts at line " + record.line()
                + "; send one puzzle here, or post them all to /sudoku/solve/batch");
    }

    private static boolean solves(Grid solution, Grid puzzle) {
        return solution.size() == puzzle.size()
                && solution.isFull()
                && !puzzle.isFull()
                && puzzle.differences(solution).isEmpty();
    }
}
