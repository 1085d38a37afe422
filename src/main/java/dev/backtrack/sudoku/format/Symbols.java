package dev.backtrack.sudoku.format;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** The symbols that cells are written with, once a text is {@link PlainText plain}. */
final class Symbols {
    private static final String BLANKS = ".0-_*xX?";

    private static final Pattern EXPONENT = Pattern.compile("(?<![\\w.])\\d(\\.\\d{1,20})?[eE]\\+0[01]\\b");

    private Symbols() {}

    static boolean isBlank(int symbol) {
        return BLANKS.indexOf(symbol) >= 0;
    }

    static boolean isCell(int symbol) {
        return (symbol >= '1' && symbol <= '9') || isBlank(symbol);
    }

    /** Whether a text is cells, with digits among them, and one other symbol: a blank that is not known here. */
    static boolean hasStrangeBlank(String text) {
        return text.chars().anyMatch(Character::isDigit)
                && text.chars().filter(symbol -> !isCell(symbol)).distinct().count() == 1;
    }

    /** NumPy saves a 5 as 5.000000e+00. */
    static String withoutExponents(String text) {
        return EXPONENT.matcher(text)
                .replaceAll(number ->
                        new BigDecimal(number.group()).stripTrailingZeros().toPlainString());
    }
}
