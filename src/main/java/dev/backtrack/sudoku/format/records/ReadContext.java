package dev.backtrack.sudoku.format.records;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.format.cells.OneLineGrid;
import dev.backtrack.sudoku.format.puzzle.ReadOptions;
import dev.backtrack.sudoku.format.puzzle.Submission;
import java.util.function.BiFunction;

/**
 * The options and the meter that recognisers read with, and the means to read a nested text.
 *
 * @param splitter splits a text that stands inside a record, as in a CSV field or a JSON string
 * @param depth how many records this text stands inside
 */
public record ReadContext(
        ReadOptions options, Meter meter, BiFunction<String, ReadContext, Records> splitter, int depth) {
    /** Each level of nesting reads the text again. This allows for JSON in a string in JSON in a CSV field. */
    private static final int MAX_DEPTH = 4;

    public ReadContext withOptions(ReadOptions other) {
        return new ReadContext(other, meter, splitter, depth);
    }

    /** Switches to the meter of the worker thread that reads a record, since another thread found it. */
    public ReadContext withMeter(Meter other) {
        return new ReadContext(options, other, splitter, depth);
    }

    public Records split(String text) {
        if (depth == MAX_DEPTH) {
            throw new InvalidPuzzleException(
                    "the puzzle is wrapped in strings more than " + (MAX_DEPTH - 1) + " deep; encode it once");
        }
        return splitter.apply(text, new ReadContext(options, meter, splitter, depth + 1));
    }

    /** The one puzzle in a text. */
    public Submission readText(String text) {
        return OneLineGrid.isPlain(text)
                ? OneLineGrid.readWord(text, 1, options)
                : SinglePuzzle.among(split(SinglePuzzle.requireFewLines(text)), meter);
    }

    /**
     * Makes the record for a puzzle inside a field or attribute. Its errors name the record's line in the file, because
     * line numbers within the field would mislead.
     */
    public PuzzleRecord recordOfField(long line, String text) {
        return PuzzleRecord.of(line, text.length(), worker -> {
            try {
                return withMeter(worker).readText(text);
            } catch (InvalidPuzzleException e) {
                throw new InvalidPuzzleException("in the record at line " + line + ", "
                        + e.reason().replaceFirst("^line 1(?=[ ,])", "the puzzle"));
            }
        });
    }
}
