package dev.backtrack.sudoku.format;

import dev.backtrack.refusal.InvalidPuzzleException;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Keeps a streaming parser from gathering an endless record in memory. */
final class BoundedReader extends FilterReader {
    private long sinceRecord;

    BoundedReader(Reader text) {
        super(text);
    }

    void startRecord() {
        sinceRecord = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int read = super.read(buffer, offset, length);
        sinceRecord += read;
        if (sinceRecord > PuzzleReader.MAX_RECORD) {
            throw new InvalidPuzzleException("a record is longer than " + PuzzleReader.MAX_RECORD + " characters");
        }
        return read;
    }
}
