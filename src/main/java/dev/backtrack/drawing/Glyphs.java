package dev.backtrack.drawing;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fontbox.ttf.TrueTypeFont;

/**
 * Turns text into outlines from the built-in font. Drawing it with {@code java.awt.Font} would need fontconfig,
 * FreeType and installed fonts, which a server may lack.
 */
final class Glyphs {
    /** A character's outline and width at font size 1, with y growing downwards. */
    private record Glyph(java.awt.Shape outline, double advance) {}

    /** This cache stays small, because pictures hold only the service's own words and digits. */
    private static final Map<Integer, Glyph> BY_CHARACTER = new ConcurrentHashMap<>();

    private static final TrueTypeFont FONT = open();

    private Glyphs() {}

    static java.awt.Shape outlineOf(Shape.Text text) {
        Path2D line = new Path2D.Float();
        double width = 0;
        for (int symbol : text.text().codePoints().toArray()) {
            Glyph glyph = BY_CHARACTER.computeIfAbsent(symbol, Glyphs::read);
            line.append(glyph.outline().getPathIterator(AffineTransform.getTranslateInstance(width, 0)), false);
            width += glyph.advance();
        }
        double shift = text.anchor().shift(width);
        double size = text.size();
        line.transform(new AffineTransform(
                size, 0, 0, size, text.at().x() - size * shift, text.at().y()));
        return line;
    }

    /** Synchronized, because the font is not safe to share. */
    private static synchronized Glyph read(int symbol) {
        try {
            int id = FONT.getUnicodeCmapLookup().getGlyphId(symbol);
            double unit = 1.0 / FONT.getUnitsPerEm();
            return new Glyph(
                    FONT.getGlyph()
                            .getGlyph(id)
                            .getPath()
                            .createTransformedShape(AffineTransform.getScaleInstance(unit, -unit)),
                    unit * FONT.getAdvanceWidth(id));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static TrueTypeFont open() {
        try {
            return BuiltInFont.open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
