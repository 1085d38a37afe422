package dev.backtrack.sudoku.format.styles;

import dev.backtrack.sudoku.format.cells.OneLineGrid;
import dev.backtrack.sudoku.format.fpuzzles.Links;
import dev.backtrack.sudoku.format.records.Line;
import dev.backtrack.sudoku.format.records.PuzzleRecord;
import dev.backtrack.sudoku.format.records.Records;
import dev.backtrack.sudoku.format.records.TextRecords;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.text.CellSplitter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lines that hold no cells, and are either skipped or refused. */
public final class NonPuzzleLines {
    private static final List<String> COMMENT_STARTS = List.of("#", "//", "%", "```", "sep=");
    private static final Pattern SAVED_MOVE = Pattern.compile("[IE]\\d{3,5}+\\s*+");
    private static final Pattern JSON_FIELD = Pattern.compile(
            "\\b(diagonal(?=\\W{1,6}[Tt]rue)|boxHeight|boxWidth|regions|cages|constraints(?=\\W{1,6}\\[)|(?:entries|candidates)(?=\\W{1,6}[\\[\"']))[\"'\\\\]{0,2} ?:");

    private NonPuzzleLines() {}

    /** Refuses a line that is longer than any style needs. Comments and links are allowed to be longer. */
    public static boolean refuseLong(Line line, TextRecords text) {
        String raw = line.raw();
        int limit = raw.length() > Records.MAX_RECORD ? Records.MAX_RECORD : TextRecords.MAX_LINE;
        if (raw.length() <= limit || (raw.length() <= Records.MAX_RECORD && Links.isLink(raw))) {
            return false;
        }
        if (raw.length() <= Records.MAX_RECORD
                && (raw.startsWith("#") || raw.strip().length() <= limit)) {
            return raw.startsWith("#") && text.addGap();
        }
        return text.addRecord(PuzzleRecord.failed(
                line.number(),
                "line " + line.number() + " is longer than " + limit + " characters" + OneLineGrid.LOST_BREAKS_ADVICE));
    }

    /** Skips an empty line, a comment, or a move after the grid of a saved .ss game, such as {@code E05007}. */
    public static boolean skipNote(Line line, TextRecords text) {
        if (line.raw().startsWith("#")) {
            return text.addGap();
        }
        // A line of tabs alone may be a spreadsheet's empty row.
        boolean empty = line.plain().isBlank() && CellSplitter.count(line.plain(), '\t') < Grid.MIN_SIZE - 1;
        return (empty
                        || isComment(line.plain())
                        || (CellSplitter.hasAny(line.raw(), "IE")
                                && SAVED_MOVE.matcher(line.plain()).matches()))
                && text.addGap();
    }

    /**
     * Refuses rules or a player's digits in YAML or broken JSON, such as {@code diagonal: true}. The line would
     * otherwise be skipped as a title, and the verdict would be about another puzzle.
     */
    public static boolean refuseRules(Line line, TextRecords text) {
        Matcher field = line.plain().contains(":") ? JSON_FIELD.matcher(line.content()) : null;
        return field != null
                && field.find()
                && text.addRecord(
                        PuzzleRecord.failed(
                                line.number(),
                                "line " + line.number() + " names " + field.group(1)
                                        + ", but is no JSON that can be read; check the quotes, or send a file with curl --data-binary @file"));
    }

    static boolean isComment(String line) {
        String text = line.stripLeading();
        for (String start : COMMENT_STARTS) {
            if (text.startsWith(start, text.startsWith("\"") ? 1 : 0)) {
                return true;
            }
        }
        return false;
    }
}
