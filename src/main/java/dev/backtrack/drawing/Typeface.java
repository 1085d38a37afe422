package dev.backtrack.drawing;

import java.io.IOException;
import java.nio.file.Path;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The letters that a PDF can set: those of {@link PdfFont}, and perhaps those of a font for other scripts. */
public final class Typeface {
    public static final Typeface BUILT_IN = new Typeface(null);

    /** PDFBox copies a font's file as it parses it, and its glyphs again. */
    private static final int COPIES_IN_HEAP = 3;

    private final @Nullable ExtraFont extra;

    private Typeface(@Nullable ExtraFont extra) {
        this.extra = extra;
    }

    /** Adds the letters of a TrueType file. */
    public static Typeface with(Path file) throws IOException {
        return new Typeface(new ExtraFont(file));
    }

    /** The first character of {@code text} that cannot be set. Accents must be composed (NFC). */
    public OptionalInt firstMissing(String text) {
        return text.codePoints()
                .filter(symbol -> !PdfFont.has(symbol) && extraFor(symbol) == null)
                .findFirst();
    }

    /** The heap that the extra font takes in a document with this text. */
    public long heapFor(String text) {
        return extra == null || PdfFont.firstMissing(text).isEmpty() ? 0 : (long) COPIES_IN_HEAP * extra.fileSize();
    }

    public double width(String text, double size) {
        return size * text.codePoints().mapToDouble(this::width).sum();
    }

    /** Breaks text into lines no wider than {@code room}: where its script allows, and inside a word that is too long. */
    public List<String> wrap(String text, double size, double room) {
        List<String> lines = new ArrayList<>();
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        for (String paragraph : text.lines().toList()) {
            breaks.setText(paragraph);
            int start = 0;
            do {
                int end = endOfFitting(paragraph, start, room / size);
                if (end < paragraph.length() && !breaks.isBoundary(end) && breaks.preceding(end) > start) {
                    end = breaks.preceding(end);
                }
                lines.add(paragraph.substring(start, end).stripTrailing());
                start = end;
            } while (start < paragraph.length());
        }
        return lines;
    }

    /** The font for a character that the built-in one lacks; otherwise null. */
    @Nullable
    ExtraFont extraFor(int symbol) {
        return extra != null && !PdfFont.has(symbol) && extra.has(symbol) ? extra : null;
    }

    /** A line takes at least one character, and any spaces at its end. */
    private int endOfFitting(String text, int start, double ems) {
        int end = start;
        double used = 0;
        while (end < text.length()) {
            int symbol = text.codePointAt(end);
            used += width(symbol);
            if (used > ems && end > start && symbol != ' ') {
                break;
            }
            end += Character.charCount(symbol);
        }
        return end;
    }

    private double width(int symbol) {
        ExtraFont font = extraFor(symbol);
        return font == null ? Lettering.width(Character.toString(symbol), 1) : font.width(symbol);
    }
}
