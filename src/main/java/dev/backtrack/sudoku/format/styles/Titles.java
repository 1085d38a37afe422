package dev.backtrack.sudoku.format.styles;

import dev.backtrack.sudoku.format.records.Line;
import dev.backtrack.sudoku.format.records.PuzzleRecord;
import dev.backtrack.sudoku.format.records.TextRecords;
import dev.backtrack.text.PlainText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes any line that no other style took, such as {@code Grid 01}, and normally skips it as a title.
 *
 * <p>Right after a one-line puzzle, the line may be a damaged puzzle, so it is reported. It is still skipped if it is a
 * note with a label, such as {@code Givens: 30}, or starts with the same word as the last title.
 */
public final class Titles implements TextRecords.Recogniser {
    private static final Pattern NOTE = Pattern.compile("\\s*+\\p{L}[\\p{L} /]*+:");
    private static final Pattern FIRST_WORD = Pattern.compile("\\p{L}++");
    private static final Pattern SPREADSHEET_NUMBER = Pattern.compile("\\d[.,]?[Ee]\\+\\d\\d");

    private String firstWordOfLastTitle = "";

    static boolean isRoundedNumber(Line line) {
        return SPREADSHEET_NUMBER.matcher(line.content()).find();
    }

    static PuzzleRecord notAPuzzle(Line line, boolean mayBeNote) {
        String advice = isRoundedNumber(line)
                ? "a spreadsheet has rounded it to a number, so export that column as text"
                : "start it with # if it is a comment";
        return PuzzleRecord.failed(
                line.number(),
                "line " + line.number() + " is not a puzzle: "
                        + PlainText.quote(line.content().strip()) + "; " + advice,
                mayBeNote);
    }

    @Override
    public boolean take(Line line, TextRecords text) {
        Matcher word = FIRST_WORD.matcher(line.content());
        String start = word.find() ? word.group() : "";
        boolean title = !text.isAfterPuzzleLine()
                || NOTE.matcher(line.content()).lookingAt()
                || (!start.isEmpty() && start.equals(firstWordOfLastTitle));
        if (!title || isRoundedNumber(line)) {
            return text.addRecord(notAPuzzle(line, true));
        }
        firstWordOfLastTitle = start;
        return text.endRows();
    }
}
