package dev.backtrack.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts a {@link PlainText plain} row into cells in several ways, each in one pass. It does not interpret the cells. */
public final class CellSplitter {
    /** A row has at least four cells, so fewer delimiters than this are only punctuation. */
    private static final int FEWEST_DELIMITERS = 3;

    private static final String[] ASCII =
            IntStream.range(0, 128).mapToObj(Character::toString).toArray(String[]::new);
    private static final Pattern MARKDOWN_RULE =
            Pattern.compile("\\s*+\\|?+(?:\\s*+-{2,3}+\\s*+\\|){3,64}+\\s*+-*+\\s*+");

    private CellSplitter() {}

    /** Splits a row at separators of any kind: {@code 5 3 | 12} has three words. */
    public static List<String> words(String row) {
        List<String> words = new ArrayList<>();
        for (int start = 0, at = 0; at <= row.length(); at++) {
            if (at == row.length() || isSeparator(row.charAt(at))) {
                if (at > start) {
                    words.add(piece(row, start, at));
                }
                start = at + 1;
            }
        }
        return words;
    }

    /** Returns every character that is not a separator: {@code 53. | .7.} has six symbols. */
    public static List<String> symbols(String row) {
        List<String> symbols = new ArrayList<>();
        for (int at = 0, next; at < row.length(); at = next) {
            next = at + Character.charCount(row.codePointAt(at));
            if (!isSeparator(row.charAt(at))) {
                symbols.add(piece(row, at, next));
            }
        }
        return symbols;
    }

    /** Splits a row at tabs, semicolons, commas or else bars, and keeps empty fields: {@code 5,,,7} has four. */
    public static List<String> fields(String row) {
        for (char delimiter : new char[] {'\t', ';', ','}) {
            if (count(row, delimiter) >= FEWEST_DELIMITERS) {
                return split(row, delimiter);
            }
        }
        String bars = row.strip();
        return split(isFramed(bars) ? bars.substring(1, bars.length() - 1) : bars, '|');
    }

    /**
     * Cuts a framed row whose blanks are spaces into {@code size} cells, by their position. The list is empty unless
     * all the row's boxes are equally wide.
     */
    public static List<String> byPosition(String row, int size) {
        String frame = row.strip();
        String[] boxes =
                isFramed(frame) ? frame.substring(1, frame.length() - 1).split("\\|", -1) : new String[] {""};
        int perBox = size / boxes.length;
        int width = boxes[0].length();
        // One character may be left over, for the space that pads a box on its other side.
        if (size % boxes.length != 0 || width < perBox || width % perBox > 1) {
            return List.of();
        }
        List<String> cells = new ArrayList<>();
        for (String box : boxes) {
            if (box.length() != width) {
                return List.of();
            }
            for (int cell = 0, pitch = width / perBox; cell < perBox; cell++) {
                cells.add(piece(box, cell * pitch, cell == perBox - 1 ? width : (cell + 1) * pitch));
            }
        }
        return cells;
    }

    /** Whether a delimiter is doubled between two cells, as in {@code 5,,7}. */
    public static boolean hasEmptyField(String row) {
        boolean afterCell = false;
        boolean doubled = false;
        for (int at = 0, last = 0; at < row.length(); at++) {
            char symbol = row.charAt(at);
            boolean delimiter = symbol == ',' || symbol == ';' || symbol == '\t';
            if (symbol != ' ' && !delimiter && doubled) {
                return true;
            }
            doubled |= afterCell && delimiter && symbol == last;
            afterCell |= symbol != ' ' && !delimiter;
            last = symbol == ' ' ? last : symbol;
        }
        return false;
    }

    /** Whether a line is certainly a border, as {@code +---+---+} is. Dashes alone could be a row of blanks. */
    public static boolean isBorder(String line) {
        return hasOnly(line, "-+=:~.*'|_ \t")
                && (hasAny(line, "+=:~")
                        || (line.contains("--") && hasAny(line, ".*'"))
                        || (MARKDOWN_RULE.matcher(line).matches() && words(line).size() > FEWEST_DELIMITERS));
    }

    public static boolean hasOnly(String text, String allowed) {
        int at = 0;
        while (at < text.length() && allowed.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at == text.length();
    }

    public static boolean hasAny(String text, String wanted) {
        int at = 0;
        while (at < wanted.length() && text.indexOf(wanted.charAt(at)) < 0) {
            at++;
        }
        return at < wanted.length();
    }

    public static int count(String text, char symbol) {
        int count = 0;
        for (int at = text.indexOf(symbol); at >= 0; at = text.indexOf(symbol, at + 1)) {
            count++;
        }
        return count;
    }

    private static boolean isSeparator(char symbol) {
        return symbol == ' '
                || symbol == ','
                || symbol == ';'
                || symbol == '|'
                || symbol == '+'
                || (symbol >= '\t' && symbol <= '\r');
    }

    private static boolean isFramed(String row) {
        return row.length() > 1 && row.startsWith("|") && row.endsWith("|");
    }

    private static List<String> split(String row, char delimiter) {
        List<String> fields = new ArrayList<>();
        for (int start = 0, end = 0; end >= 0; start = end + 1) {
            end = row.indexOf(delimiter, start);
            fields.add(piece(row, start, end < 0 ? row.length() : end));
        }
        return fields;
    }

    /**
     * Returns a stripped substring. Nearly every cell is one character, so those strings are shared and not allocated.
     */
    private static String piece(String row, int start, int end) {
        return (end == start + 1 && row.charAt(start) < ASCII.length
                        ? ASCII[row.charAt(start)]
                        : row.substring(start, end))
                .strip();
    }
}
