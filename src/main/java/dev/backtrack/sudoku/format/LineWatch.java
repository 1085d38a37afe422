package dev.backtrack.sudoku.format;

import dev.backtrack.sudoku.format.records.Records;

/** Watches a file as it arrives, so that an endless line is refused without waiting for the rest. */
public final class LineWatch {
    private boolean started;
    /** JSON and XML need no line breaks, so there it is the run between values that has a limit. */
    private boolean structured;

    private int run;

    /** False once a line is longer than a record may be. */
    public boolean accepts(byte[] bytes, int length) {
        for (int at = 0; at < length && !started; at++) {
            started = bytes[at] > ' ';
            structured = bytes[at] == '[' || bytes[at] == '{' || bytes[at] == '<';
        }
        int first = 0;
        while (first < length && !isBreak(bytes[first])) {
            first++;
        }
        run += first;
        if (run > Records.MAX_RECORD) {
            return false;
        }
        // A buffer is far smaller than the limit, so only its first and last lines can be part of a long one.
        if (first < length) {
            for (run = 0; !isBreak(bytes[length - 1 - run]); ) {
                run++;
            }
        }
        return true;
    }

    private boolean isBreak(byte symbol) {
        return symbol == '\n' || symbol == '\r' || (structured && (symbol == ',' || symbol == '>'));
    }
}
