package dev.backtrack.sudoku.print.book;

import dev.backtrack.drawing.PdfFont;
import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.sudoku.generate.Recipe;
import dev.backtrack.text.PlainText;
import java.text.Normalizer;
import java.util.List;

/** What a book is to hold, and how it is to look. One that cannot be printed is refused here, before any work. */
public record BookPlan(String seed, Recipe recipe, int count, int perPage, Paper paper, String title) {
    private static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);

    public BookPlan {
        if (!PER_PAGE.contains(perPage)) {
            throw ErrorCode.INVALID_PARAMETER.because("perPage must be one of 1, 2, 4, 6, not " + perPage);
        }
        title = title.isBlank() ? "Sudoku" : Normalizer.normalize(title, Normalizer.Form.NFC);
        requirePrintable("title", title);
        requirePrintable("seed", seed);
    }

    private static void requirePrintable(String name, String text) {
        PdfFont.firstMissing(text).ifPresent(symbol -> {
            throw ErrorCode.INVALID_PARAMETER.because(String.format(
                    "%s has the character U+%04X %s, which the book's font lacks; use Latin, Greek or Cyrillic letters",
                    name, symbol, PlainText.quote(Character.toString(symbol))));
        });
    }
}
