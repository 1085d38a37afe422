package dev.backtrack.sudoku.format;

import static java.util.Objects.requireNonNull;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.text.Decoder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.CharBuffer;
import java.util.Iterator;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The one way in for every body, whether it holds one puzzle or a million. The content decides the format. */
public final class PuzzleReader {
    /** The most characters that one line or record may have. */
    public static final int MAX_RECORD = 1 << 20;

    private static final String NOTHING_FOUND =
            "no puzzle was found; send 81 cells on one line, nine rows of nine, or JSON"
                    + " such as {\"puzzle\": \"...\"}. With curl, --data-binary @file keeps a file's line breaks";

    /** How much of a file is looked at to tell its kind. */
    private static final int HEAD = 1 << 16;

    private static final int MAX_LINES = 500;

    private PuzzleReader() {}

    /** The heap that reading one puzzle may take: some copies of its text, and a bounded tree of JSON values. */
    public static long heapToRead(int length) {
        return length <= 4096 ? 0 : 6L * length + Math.min(2 << 20, 64L * length);
    }

    /** The one puzzle in a body, or an {@link InvalidPuzzleException} if there are none or several. */
    public static Submission readOne(byte[] body, ReadOptions options) {
        String text = Decoder.text(body);
        if (OneLine.isPlain(text)) {
            return OneLine.readPlain(text, options);
        }
        Optional<JsonNode> json = Form.isForm(text) ? Optional.of(Form.asJson(text)) : JsonText.asOnePuzzle(text);
        return json.map(value -> JsonPuzzle.read(value, options))
                .orElseGet(() -> only(records(requireFewLines(text), new StringReader(text), options)));
    }

    /**
     * Splits a file into its puzzles, lazily. A record that cannot be read fails only when it is asked for.
     *
     * @throws InvalidPuzzleException if the file holds no record at all
     */
    public static Iterator<Entry> readAll(InputStream body, ReadOptions options) throws IOException {
        BufferedReader text = new BufferedReader(Decoder.reader(body));
        String head = peek(text, HEAD);
        String field = Form.isForm(head) ? Form.puzzleText(peek(text, MAX_RECORD)) : null;
        Records records =
                field == null ? records(head, text, options) : records(field, new StringReader(field), options);
        if (!records.hasNext()) {
            throw new InvalidPuzzleException(NOTHING_FOUND);
        }
        return records;
    }

    /** The one puzzle in a text that is known to be no JSON, XML or form, such as a field of a record. */
    static Submission readText(String text, ReadOptions options) {
        return OneLine.isPlain(text)
                ? OneLine.readPlain(text, options)
                : only(new TextRecords(new StringReader(requireFewLines(text)), options));
    }

    private static String peek(BufferedReader text, int limit) throws IOException {
        CharBuffer head = CharBuffer.allocate(limit);
        text.mark(limit + 1);
        for (int read = 0; read >= 0 && head.hasRemaining(); ) {
            read = text.read(head);
        }
        text.reset();
        return head.flip().toString();
    }

    /** Sorting a line takes some microseconds, so a megabyte of tiny ones would take seconds. */
    private static String requireFewLines(String text) {
        if (text.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .skip(MAX_LINES)
                .findAny()
                .isPresent()) {
            throw new InvalidPuzzleException(
                    "one puzzle may take up to " + MAX_LINES + " lines; post many to /sudoku/solve/batch");
        }
        return text;
    }

    private static Records records(String head, Reader text, ReadOptions options) {

        if (XmlRecords.isXml(head)) {
            return new XmlRecords(text, options);
        }
        JsonShape shape = JsonShape.of(head);
        return shape == JsonShape.NO_DOCUMENT ? new TextRecords(text, options) : new JsonRecords(shape, text, options);
    }

    /** Notes around the puzzle and its own solution after it are let through; a second puzzle is not. */
    private static Submission only(Records records) {
        Submission first = null;
        Entry note = null;
        while (records.hasNext()) {
            Entry entry = records.next();
            if (entry.isStray()) {
                note = note == null ? entry : note;
            } else if (first == null) {
                first = entry.read();
            } else if (!completes(entry.read().puzzle().givens(), first.puzzle().givens())) {
                throw new InvalidPuzzleException("a second puzzle starts at line " + entry.line()
                        + "; send one puzzle here, or post them all to /sudoku/solve/batch");
            }
        }
        if (first == null && note == null) {
            throw new InvalidPuzzleException(NOTHING_FOUND);
        }
        return first == null ? requireNonNull(note).read() : first;
    }

    private static boolean completes(Grid solution, Grid puzzle) {
        return solution.size() == puzzle.size()
                && solution.isFull()
                && !puzzle.isFull()
                && puzzle.differences(solution).isEmpty();
    }
}
