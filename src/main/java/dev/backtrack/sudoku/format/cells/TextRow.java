package dev.backtrack.sudoku.format.cells;

import dev.backtrack.sudoku.format.puzzle.Symbols;
import dev.backtrack.sudoku.grid.Box;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.text.CellSplitter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line, or a piece of one, that looks like a row of a grid.
 *
 * @param width how many cells it seems to have when seen alone
 * @param blankKinds which of {@link Symbols#BLANKS} it uses, a bit for each
 * @param mayBeDrawnLine whether it has only dashes, stars or empty fields: a row of blanks, or a line drawn between rows
 * @param stacks into how many boxes its bars divide it
 * @param nineCells its cells as digits and dots, if it is plainly a row of a 9x9
 */
public record TextRow(
        long line,
        String text,
        int width,
        int blankKinds,
        boolean mayBeDrawnLine,
        int stacks,
        @Nullable String nineCells) {

    /** Up to so many groups of symbols are boxes; more are cells. */
    static final int MAX_STACKS = 5;

    /** What stands between two bars that are further apart than this is a box. */
    private static final int WIDEST_CELL = 8;

    TextRow withText(String other) {
        return of(line, other, Symbols.undecorated(CellSplitter.words(other)), stacks);
    }

    static TextRow of(long line, String text, List<String> words, int stacks) {
        int blanks = 0;
        for (String word : words) {
            // The zero of a 10 or 20 is no blank.
            for (int at = word.equals("10") || word.equals("20") ? 2 : 0; at < word.length(); at++) {
                // One bit for a blank, and none for any other symbol, whose index is -1.
                blanks |= (1 << (Symbols.BLANKS.indexOf(word.charAt(at)) + 1)) >> 1;
            }
        }
        return new TextRow(
                line,
                text,
                widthOf(text, words, blanks == 0),
                blanks,
                CellSplitter.hasOnly(text, "-_*|,;\t "),
                stacks,
                null);
    }

    private static int widthOf(String text, List<String> words, boolean blanksAreSpaces) {
        List<String> fields = CellSplitter.fields(text);
        if (fields.size() >= Grid.MIN_SIZE
                && (blanksAreSpaces || words.size() + 1 < fields.size())
                && fields.stream().allMatch(field -> Symbols.undecorated(field).length() <= 2)
                && !(text.contains("|") && text.strip().length() > WIDEST_CELL * fields.size() + 1)) {
            return fields.size();
        }
        for (int at = 0; blanksAreSpaces && at < Box.USUAL_SIZES.size(); at++) {
            int size = Box.USUAL_SIZES.get(at);
            if (Box.usualFor(size).orElseThrow().height() == fields.size()
                    && !CutMethod.POSITIONS.cellsOf(text, size).isEmpty()) {
                return size;
            }
        }
        boolean pencilMarks =
                words.size() == Grid.MIN_SIZE && words.stream().allMatch(word -> word.matches("1?2?3?4?"));
        return words.size() > MAX_STACKS || pencilMarks
                ? words.size()
                : CellSplitter.symbols(text).size();
    }
}
