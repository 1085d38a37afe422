package dev.backtrack.sudoku.format.records;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.format.cells.OneLineGrid;
import dev.backtrack.sudoku.format.puzzle.ReadOptions;
import dev.backtrack.sudoku.format.puzzle.Submission;
import java.util.function.BiFunction;

/**
 * What every recogniser reads with.
 *
 * @param splitter splits a text that stands inside a record, as in a CSV field or a JSON string
 * @param depth how many records this text stands inside
 */
public record ReadContext(
        ReadOptions options, Meter meter, BiFunction<String, ReadContext, Records> splitter, int depth) {
    /** JSON in a string in JSON in a CSV field is as deep as anybody goes, and each level reads the text again. */
    private static final int MAX_DEPTH = 4;

    public ReadContext withOptions(ReadOptions other) {
        return new ReadContext(other, meter, splitter, depth);
    }

    /** For the thread that reads a record, which is not the one that found it. */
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

    /** A puzzle written as text inside a field or attribute, whose own line numbers would mislead. */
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
