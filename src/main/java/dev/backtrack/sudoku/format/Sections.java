package dev.backtrack.sudoku.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows the sections of an .sdk file. Those about a player's progress hold a grid that is no puzzle. */
final class Sections {
    private static final Pattern HEADING = Pattern.compile("\\s*\\[([A-Za-z ]+)]\\s*");
    private static final Pattern PROGRESS =
            Pattern.compile("state|solution|pencil ?marks|colou?rs|candidates", Pattern.CASE_INSENSITIVE);
    /** An empty line, a title or a whole puzzle. A run of x is blanks, not a word. */
    private static final Pattern AFTER_A_GRID = Pattern.compile("^ *$|[\\p{Ll}&&[^x]]{3}|[\\d.]{81}");

    private boolean inProgress;
    private boolean gridHasBegun;

    boolean isSkipping() {
        return inProgress;
    }

    /** Whether {@code line} is a section's heading, which is then entered. */
    boolean enter(String line) {
        Matcher heading = HEADING.matcher(line);
        if (!heading.matches()) {
            return false;
        }
        inProgress = PROGRESS.matcher(heading.group(1)).matches();
        gridHasBegun = false;
        return true;
    }

    /** Such a section ends with its grid, so that a puzzle after it is not lost. */
    boolean skips(String line) {
        inProgress = inProgress && !(gridHasBegun && AFTER_A_GRID.matcher(line).find());
        gridHasBegun |= !line.isBlank();
        return inProgress;
    }
}
