package dev.backtrack.sudoku.format.styles;

import dev.backtrack.sudoku.format.records.Line;
import dev.backtrack.sudoku.format.records.TextRecords;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The headings of an .sdk file, such as {@code [Puzzle]}. The grid under {@code [State]} and its like is skipped. */
public final class SdkSections implements TextRecords.Recogniser {
    private static final Pattern HEADING = Pattern.compile("\\s*+\\[([A-Za-z ]++)]\\s*+");
    private static final Pattern PROGRESS = Pattern.compile("(?i)state|solution|pencil ?marks|colou?rs|candidates");

    /**
     * Matches what ends a grid: an empty line, a title or a whole puzzle. A run of x counts as blanks, not as a word.
     */
    private static final Pattern AFTER_A_GRID = Pattern.compile("^ *+$|[\\p{Ll}&&[^x]]{3}|(?<![\\d.])[\\d.]{81}");

    private boolean skipping;
    private boolean gridHasBegun;

    @Override
    public boolean take(Line line, TextRecords text) {
        Matcher heading = line.raw().contains("[") ? HEADING.matcher(line.plain()) : null;
        if (heading != null && heading.matches()) {
            skipping = PROGRESS.matcher(heading.group(1)).matches();
            gridHasBegun = false;
            return text.endRows();
        }
        // A skipped section ends with its grid, so that a puzzle after it is not lost.
        skipping =
                skipping && !(gridHasBegun && AFTER_A_GRID.matcher(line.plain()).find());
        gridHasBegun |= skipping && !line.plain().isBlank();
        return skipping && text.addGap();
    }
}
