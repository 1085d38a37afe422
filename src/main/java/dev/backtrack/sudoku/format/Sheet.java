package dev.backtrack.sudoku.format;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.text.PlainText;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A square of cells that have been found but not yet read: the last step of every format.
 *
 * @param separated whether the cells stood apart, so that they might have been numbers of two digits
 * @param placeOfRow names a row, counted from 0, in a message
 */
record Sheet(int size, List<String> cells, boolean separated, IntFunction<String> placeOfRow) {
    /** NumPy and pandas write whole numbers as 5. or 5.0, SudoCue marks a player's digit with u, Markdown with **. */
    private static final Pattern DECORATED = Pattern.compile("(?:u|\\*\\*)?(\\d+)(?:\\.0*|\\*\\*)?");

    private static final Pattern MARKS = Pattern.compile("[1-9]{2,9}");

    /** The size of a grid with so many cells, or 0 if there is none. */
    static int sizeOf(int cells) {
        int size = (int) Math.sqrt(cells);
        return size * size == cells && isSize(size) ? size : 0;
    }

    static boolean isSize(int size) {
        return size >= Grid.MIN_SIZE && size <= Grid.MAX_SIZE;
    }

    /** A separated cell without what other programs put around its value. */
    static String bare(String cell) {
        if (cell.length() < 2) {
            return cell;
        }
        if (cell.equals("-1") || cell.equals("-1.0") || cell.equals("..") || cell.equals("--") || cell.equals("__")) {
            return ".";
        }
        Matcher decorated = DECORATED.matcher(cell);
        return decorated.matches() ? decorated.group(1) : cell;
    }

    Submission read(ReadOptions options) {
        Alphabet alphabet = alphabet(options);
        byte[] givens = new byte[cells.size()];
        int[] marks = new int[cells.size()];
        // Where 0 is the blank, the cells are numbers, and 12 is one that is too large.
        boolean mayHaveMarks = size <= 9 && !cells.contains("0");
        boolean marked = false;
        for (int cell = 0; cell < givens.length; cell++) {
            String text = cells.get(cell);
            if (mayHaveMarks && text.length() > 1 && MARKS.matcher(text).matches()) {
                marks[cell] = marks(cell);
                marked = true;
            } else {
                int digit = alphabet.digitOf(text);
                if (digit < 0 || digit > size) {
                    throw badCell(cell, alphabet);
                }
                givens[cell] = (byte) digit;
                marks[cell] = Digits.upTo(size);
            }
        }
        return options.submission(new Grid(size, givens), marked ? marks : null, alphabet);
    }

    private Alphabet alphabet(ReadOptions options) {
        Alphabet named = options.alphabet();
        if (named == null) {
            return size <= 9 ? Alphabet.NUMBERS : Alphabet.detect(cells, size, separated);
        }
        if (!named.equals(Alphabet.NUMBERS) && named.symbols().length() != size) {
            throw new InvalidPuzzleException("the grid has size " + size + ", but alphabet has "
                    + named.symbols().length() + " symbols");
        }
        return named;
    }

    private int marks(int cell) {
        String text = cells.get(cell);
        int marks = text.chars().map(symbol -> Digits.of(symbol - '0')).reduce(0, (a, b) -> a | b);
        if (marks > Digits.upTo(size) || Integer.bitCount(marks) != text.length()) {
            throw badCell(cell, Alphabet.NUMBERS);
        }
        return marks;
    }

    private InvalidPuzzleException badCell(int cell, Alphabet alphabet) {
        return new InvalidPuzzleException(placeOfRow.apply(cell / size) + ", column " + (cell % size + 1) + " holds "
                + PlainText.quote(cells.get(cell)) + "; expected " + alphabet.symbolOf(1) + " to "
                + alphabet.symbolOf(size) + ", or a blank such as . or -");
    }
}
