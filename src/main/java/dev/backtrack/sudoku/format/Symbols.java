package dev.backtrack.sudoku.format;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Map;
import java.util.regex.Pattern;

/** Folds the world's digits, spaces and punctuation into ASCII, so that later steps know only a few symbols. */
final class Symbols {
    static final String BLANKS = ".0-_*xX?";

    private static final Map<String, String> LOOKALIKES = Map.of(
            "·•∙⋅・･。｡‧۔□☐◻▢○◯〇", ".",
            "−ー", "-",
            "×✕✖", "x",
            "∗✱", "*",
            "、،､", ",",
            "؛", ";",
            "؟", "?",
            "‘’‚“”„«»「」", "\"",
            "¦‖│┃║┆┇┊┋╎╏", "|");

    private static final Pattern EXPONENT = Pattern.compile("(?<![\\w.])\\d(\\.\\d{1,20})?[eE]\\+0[01]\\b");

    private Symbols() {}

    static boolean isBlank(int symbol) {
        return BLANKS.indexOf(symbol) >= 0;
    }

    static boolean isCell(int symbol) {
        return (symbol >= '1' && symbol <= '9') || isBlank(symbol);
    }

    static String normalize(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~' || (text.charAt(i) < ' ' && text.charAt(i) != '\t')) {
                StringBuilder plain = new StringBuilder();
                Normalizer.normalize(text, Normalizer.Form.NFKC).codePoints().forEach(c -> plain.append(fold(c)));
                return plain.toString();
            }
        }
        return text;
    }

    /** NumPy saves a 5 as 5.000000e+00. */
    static String withoutExponents(String text) {
        return EXPONENT.matcher(text)
                .replaceAll(number ->
                        new BigDecimal(number.group()).stripTrailingZeros().toPlainString());
    }

    /** A short piece of the sender's text, fit to be shown in a message. */
    static String quote(String text) {
        String shown = text.codePoints()
                .limit(24)
                .mapToObj(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE
                        ? String.format("U+%04X", c)
                        : Character.toString(c))
                .collect(joining());
        return "'" + shown + (text.codePointCount(0, text.length()) > 24 ? "...'" : "'");
    }

    private static String fold(int symbol) {
        for (Map.Entry<String, String> lookalikes : LOOKALIKES.entrySet()) {
            if (lookalikes.getKey().indexOf(symbol) >= 0) {
                return lookalikes.getValue();
            }
        }
        if (Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(symbol))) {
            return "=";
        }
        return switch (Character.getType(symbol)) {
            case Character.DECIMAL_DIGIT_NUMBER -> String.valueOf(Character.digit(symbol, 10));
            case Character.DASH_PUNCTUATION -> "-";
            case Character.FORMAT -> "";
            // A form feed and the DOS end-of-file mark are leftovers of printing and of old editors.
            default -> symbol == '\f' || symbol == 0x1A ? "" : Character.toString(symbol);
        };
    }
}
