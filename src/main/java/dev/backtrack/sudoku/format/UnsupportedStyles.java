package dev.backtrack.sudoku.format;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.refusal.RefusalException;
import dev.backtrack.sudoku.format.fpuzzles.Links;
import dev.backtrack.sudoku.format.puzzle.CellTokens;
import dev.backtrack.sudoku.format.puzzle.Symbols;
import dev.backtrack.sudoku.format.records.Records;
import dev.backtrack.text.CellSplitter;
import dev.backtrack.text.CodeScanner;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Recognises styles that the reader does not support, such as LaTeX, so that the refusal can name the style. The
 * reader's own error, such as a row with too few cells, would mislead.
 */
final class UnsupportedStyles {
    private static final int CHARACTERS_EXAMINED = 2000;
    private static final Map<String, Pattern> SIGNS = new TreeMap<>(Map.of(
            "LaTeX", Pattern.compile("\\\\begin\\{"),
            "HTML", Pattern.compile("(?i)<(?:html|table|tr|td)\\b"),
            "MiniZinc data", Pattern.compile("array2d\\(|= ?\\[\\|"),
            "a game id of Simon Tatham's Solo", Pattern.compile("\\A\\d{1,2}+(?:x\\d|j)\\w{0,9}+[:#]\\w"),
            "a list of row, column and digit",
                    Pattern.compile("\\A(?:\\W{0,3}+\\d[ ,;\t]{0,2}+\\d[ ,;\t]{0,2}+\\d(?:\\)|]?,?\\R)){10}"),
            "written with one cell to a line", Pattern.compile("\\A(?:.?+\\R){16}.?+\\R.?+\\R")));

    private UnsupportedStyles() {}

    /** Returns a refusal that names the text's style, or {@code failure} if the style is not recognised. */
    static RefusalException explain(String text, InvalidPuzzleException failure) {
        String head = text.substring(0, Math.min(CHARACTERS_EXAMINED, text.length()));
        // If the text also has a grid, a short link is only a note, and the error must be about the grid.
        Optional<RefusalException> link = Links.refusalOf(head);
        boolean noGrid =
                failure.reason().equals(Records.NOTHING_FOUND) || Symbols.countCells(head) < CellTokens.CLASSIC_CELLS;
        if (link.isPresent() && noGrid) {
            return link.get();
        }
        return SIGNS.entrySet().stream()
                .filter(sign -> CellSplitter.hasAny(head, "123456789")
                        && sign.getValue().matcher(head).find()
                        && !CodeScanner.startsJsonObject(head))
                .map(sign -> new InvalidPuzzleException("the body seems to be " + sign.getKey()
                        + ", which is not read; send the grid's cells as rows or on one line, with . for a blank"))
                .findFirst()
                .orElse(failure);
    }
}
