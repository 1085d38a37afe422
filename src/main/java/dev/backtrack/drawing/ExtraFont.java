package dev.backtrack.drawing;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/**
 * A TrueType font for the characters that {@link BuiltInFont} lacks. If the file is a collection, its first font is
 * used.
 */
final class ExtraFont {
    /** The file's size is limited because each document that uses the font holds copies of it in the heap. */
    private static final int MAX_MEGABYTES = 16;

    private final byte[] file;
    private final boolean isCollection;

    /** The width in ems of each character that this font can print. */
    private final Map<Integer, Float> widths = new HashMap<>();

    /** Embeds the font in a trial document, so that an unusable file is refused now and not when a book needs it. */
    ExtraFont(Path path) throws IOException {
        if (!Files.isRegularFile(path)) {
            throw new IOException("there is no such file");
        }
        if (Files.size(path) > MAX_MEGABYTES << 20) {
            throw new IOException("it is larger than " + MAX_MEGABYTES + " MiB");
        }
        file = Files.readAllBytes(path);
        isCollection = path.toString().toLowerCase(Locale.ROOT).endsWith(".ttc");
        try (TrueTypeFont font = open();
                PDDocument trial = new PDDocument()) {
            CmapLookup glyphs = font.getUnicodeCmapLookup();
            for (int symbol = ' '; symbol <= Character.MAX_CODE_POINT; symbol++) {
                int glyph = glyphs.getGlyphId(symbol);
                if (glyph != 0 && BuiltInFont.standsAlone(symbol)) {
                    widths.put(symbol, (float) font.getAdvanceWidth(glyph) / font.getUnitsPerEm());
                }
            }
            PDType0Font embedded = PDType0Font.load(trial, font, true);
            widths.keySet().stream().limit(100).forEach(embedded::addToSubset);
            embedded.subset();
        }
    }

    boolean has(int symbol) {
        return widths.containsKey(symbol);
    }

    double width(int symbol) {
        return widths.getOrDefault(symbol, 1f);
    }

    int fileSize() {
        return file.length;
    }

    /** Parses the file anew for each document, because a parsed font is not safe to share between threads. */
    TrueTypeFont open() throws IOException {
        TrueTypeFont font =
                isCollection ? firstOfCollection() : new TTFParser().parse(new RandomAccessReadBuffer(file));
        font.setEnableGsub(false);
        return font;
    }

    private TrueTypeFont firstOfCollection() throws IOException {
        List<TrueTypeFont> fonts = new ArrayList<>();
        // The collection holds only memory, and its fonts go on reading from it, so it is not closed.
        new TrueTypeCollection(new ByteArrayInputStream(file)).processAllFonts(fonts::add);
        return fonts.get(0);
    }
}
