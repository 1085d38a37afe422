package dev.backtrack.drawing;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.OptionalInt;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Liberation Sans, which comes inside PDFBox. It is embedded, so neither the server nor the printer needs any font. */
final class BuiltInFont {
    private static final byte[] FILE = read();
    private static final BitSet PRINTABLE = printable();

    private BuiltInFont() {}

    /** The first character of {@code text} that the font cannot print. Accents must be composed (NFC). */
    static OptionalInt firstMissing(String text) {
        return text.codePoints().filter(symbol -> !PRINTABLE.get(symbol)).findFirst();
    }

    static boolean has(int symbol) {
        return PRINTABLE.get(symbol);
    }

    /** Parses the file anew for each user, because a parsed font is not safe to share between threads. */
    static TrueTypeFont open() throws IOException {
        TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(FILE));
        font.setEnableGsub(false);
        return font;
    }

    private static byte[] read() {
        try (InputStream file =
                PDDocument.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            return requireNonNull(file).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Whether a character can be printed by itself, in any font. Text is set glyph after glyph from the left, so
     * right-to-left scripts and combining marks would come out wrong.
     */
    static boolean standsAlone(int symbol) {
        byte direction = Character.getDirectionality(symbol);
        int type = Character.getType(symbol);
        return direction != Character.DIRECTIONALITY_RIGHT_TO_LEFT
                && direction != Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC
                && direction != Character.DIRECTIONALITY_NONSPACING_MARK
                && type != Character.COMBINING_SPACING_MARK
                && type != Character.FORMAT
                && type != Character.CONTROL;
    }

    private static BitSet printable() {
        try (TrueTypeFont font = open()) {
            CmapLookup glyphs = font.getUnicodeCmapLookup();
            BitSet printable = new BitSet();
            for (int symbol = ' '; symbol < Character.MIN_SURROGATE; symbol++) {
                printable.set(symbol, glyphs.getGlyphId(symbol) != 0 && standsAlone(symbol));
            }
            return printable;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
