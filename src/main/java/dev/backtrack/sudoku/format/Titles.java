package dev.backtrack.sudoku.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a title from a damaged record. Among puzzles that take a line each, a line of other text is reported, unless
 * it is set apart, is a labelled note, or starts like the title before it.
 */
final class Titles {
    private static final Pattern NOTE = Pattern.compile("\\s*\\p{L}[\\p{L} /]*:.*");
    private static final Pattern FIRST_WORD = Pattern.compile("\\p{L}+");
    private static final Pattern SPREADSHEET_NUMBER = Pattern.compile("\\d[.,]?\\d*[Ee]\\+\\d\\d");

    private boolean afterPuzzleLine;
    private String lastStart = "";

    static boolean isRoundedNumber(String line) {
        return SPREADSHEET_NUMBER.matcher(line).find();
    }

    void sawPuzzleLine() {
        afterPuzzleLine = true;
    }

    void sawRow() {
        afterPuzzleLine = false;
    }

    void sawGap() {
        afterPuzzleLine = false;
    }

    boolean accept(String line) {
        Matcher word = FIRST_WORD.matcher(line);
        String start = word.find() ? word.group() : "";
        boolean title =
                !afterPuzzleLine || NOTE.matcher(line).matches() || (!start.isEmpty() && start.equals(lastStart));
        if (!title || isRoundedNumber(line)) {
            return false;
        }
        lastStart = start;
        return true;
    }
}
