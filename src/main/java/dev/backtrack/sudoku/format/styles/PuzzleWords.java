package dev.backtrack.sudoku.format.styles;

import dev.backtrack.sudoku.format.cells.OneLineGrid;
import dev.backtrack.sudoku.format.puzzle.CellTokens;
import dev.backtrack.sudoku.format.puzzle.ReadOptions;
import dev.backtrack.sudoku.format.puzzle.Symbols;
import dev.backtrack.sudoku.format.records.Line;
import dev.backtrack.sudoku.format.records.PuzzleRecord;
import dev.backtrack.sudoku.format.records.TextRecords;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.text.CellSplitter;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A puzzle as one word, perhaps among others such as a hash, a rating, a link or its solution:
 *
 * <pre>0a1b2c 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 ED=1.2</pre>
 */
public final class PuzzleWords {
    private static final int CELLS = CellTokens.CLASSIC_CELLS;
    private static final int SMALLEST_GRID = Grid.MIN_SIZE * Grid.MIN_SIZE;

    /** Alone on its line, a shorter word could be a row of a large grid, and is left to the rows. */
    private static final int SHORTEST_ALONE = 36;

    /** A word counts as a puzzle, perhaps a damaged one, if at least this share of its characters are cells. */
    private static final double SHARE_OF_CELLS = 0.7;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,;|:=\"'`()\\[\\]{}<>&/]++");
    private static final Pattern SIMPLE_WORDS = Pattern.compile("[-\\w.,;\t ]{81,1000}+");
    private static final Pattern IDENTIFIER = Pattern.compile(
            "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|(?=.*[a-f])(\\p{XDigit}{40}|\\p{XDigit}{64})");

    private PuzzleWords() {}

    /**
     * This is the quick path for one plain puzzle beside short words or its solution. It agrees with {@link #takeAny}.
     */
    public static boolean takePlain(Line line, TextRecords text) {
        String puzzle = OneLineGrid.isPlain(line.raw()) ? line.raw() : null;
        if (puzzle == null && SIMPLE_WORDS.matcher(line.raw()).matches()) {
            for (String word : CellSplitter.words(line.raw())) {
                boolean unsolved = CellSplitter.hasAny(word, ".0");
                if (word.length() >= SMALLEST_GRID && (!OneLineGrid.isPlain(word) || (unsolved && puzzle != null))) {
                    return false;
                }
                puzzle = word.length() == CELLS && unsolved ? word : puzzle;
            }
        }
        return puzzle != null
                && text.addRecord(record(puzzle, line, text.context().options()));
    }

    /** Takes the puzzles among the words of a line, damaged ones included. */
    static boolean takeAny(Line line, ReadOptions options, TextRecords text) {
        String content = line.content();
        if (content.length() < SMALLEST_GRID
                || CellSplitter.words(content).stream().allMatch(word -> word.length() < SMALLEST_GRID)) {
            return false;
        }
        List<String> all = BETWEEN_WORDS.splitAsStream(content).toList();
        List<String> words =
                all.stream().filter(word -> isGrid(word, all.size() > 1)).toList();
        int longest = words.stream().mapToInt(String::length).max().orElse(0);
        List<String> grids =
                words.stream().filter(word -> 2 * word.length() > longest).toList();
        List<String> unsolved = grids.stream().filter(word -> !isSolved(word)).toList();
        if (unsolved.isEmpty() && !grids.isEmpty()) {
            return text.addRecord(
                    Titles.isRoundedNumber(line)
                            ? Titles.notAPuzzle(line, false)
                            : record(grids.get(0), line, options));
        }
        unsolved.forEach(word -> text.addRecord(record(word, line, options)));
        return !unsolved.isEmpty();
    }

    private static PuzzleRecord record(String word, Line line, ReadOptions options) {
        long number = line.number();
        return PuzzleRecord.of(number, word.length(), meter -> OneLineGrid.readWord(word, number, options));
    }

    private static boolean isGrid(String word, boolean amongOthers) {
        if (word.length() < SHORTEST_ALONE) {
            return amongOthers
                    && word.length() == SMALLEST_GRID
                    && CellSplitter.hasOnly(word, "01234.")
                    && CellSplitter.hasAny(word, "1234");
        }
        if (word.contains("+") || IDENTIFIER.matcher(word).matches()) {
            return false;
        }
        boolean drawn = word.chars().noneMatch(c -> c == '.' || Character.isLetterOrDigit(c))
                || (word.contains("-.-") && CellSplitter.hasOnly(word, "-."));
        if (drawn) {
            return word.length() == CELLS && CellSplitter.hasOnly(word, word.substring(0, 1));
        }
        boolean large = word.length() > CELLS && CellTokens.sizeOf(word.length()) > 0 && word.matches("[\\w.*?-]++");
        return Symbols.countCells(word) >= SHARE_OF_CELLS * word.length() || Symbols.hasUnknownBlank(word) || large;
    }

    /** Whether a word is a full grid. Beside a puzzle, such a word is taken for its solution. */
    private static boolean isSolved(String word) {
        int size = CellTokens.sizeOf(word.length());
        int zeros = CellSplitter.count(word, '0');
        return size > 0
                && word.matches(size > CellTokens.CLASSIC_SIZE ? "[0-9A-Za-z]++" : "[1-9]++")
                && (zeros == 0 || zeros == size);
    }
}
