package dev.backtrack.sudoku.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;

/** The records of one kind of file, found a few at a time so that a file of any length fits in memory. */
abstract class Records implements Iterator<Entry> {
    private final Queue<Entry> found = new ArrayDeque<>();
    private boolean more = true;

    /** Reads on a little, passing what it finds to {@link #add}; returns false at the end. */
    abstract boolean advance() throws IOException;

    final void add(Entry entry) {
        found.add(entry);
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
    public final Entry next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return found.remove();
    }
}
