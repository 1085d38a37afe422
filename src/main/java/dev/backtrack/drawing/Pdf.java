package dev.backtrack.drawing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/** Writes drawings as the pages of a vector PDF. The same drawings always give the same bytes. */
public final class Pdf {
    private static final int UNKNOWN = -1;
    private static final int BUTT_CAP = 0;
    private static final int ROUND_CAP = 1;
    private static final int SQUARE_CAP = 2;
    private static final int MITRE_JOIN = 0;
    private static final int ROUND_JOIN = 1;
    /** PDF has no circles. A curve is close to a quarter of one when its handles are this share of the radius. */
    private static final float HANDLE = 0.5523f;
    /** There is one font, so bold text is filled and then outlined by this share of its size. */
    private static final float BOLD_OUTLINE = 0.03f;

    private final PDPageContentStream page;
    private final PDFont font;
    private int colour = UNKNOWN;

    private Pdf(PDPageContentStream page, PDFont font) {
        this.page = page;
        this.font = font;
    }

    /** Pages are asked for one at a time. All text must pass {@link PdfFont#firstMissing}. */
    public static byte[] of(Iterator<Drawing> pages, String title) {
        try (TrueTypeFont file = PdfFont.open();
                PDDocument document = new PDDocument()) {
            PDFont font = PDType0Font.load(document, file, true);
            int fingerprint = 0;
            while (pages.hasNext()) {
                Drawing drawing = pages.next();
                fingerprint = 31 * fingerprint + addPage(document, font, drawing);
            }
            document.getDocumentInformation().setTitle(title);
            // Left unset, the identifier would come from the clock.
            document.setDocumentId((long) fingerprint);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new IllegalStateException("Writing to memory cannot fail", e);
        }
    }

    /** Returns the length of the page's content. */
    private static int addPage(PDDocument document, PDFont font, Drawing drawing) throws IOException {
        PDPage sheet = new PDPage(new PDRectangle((float) drawing.width(), (float) drawing.height()));
        document.addPage(sheet);
        try (PDPageContentStream content = new PDPageContentStream(document, sheet)) {
            content.transform(new Matrix(1, 0, 0, -1, 0, (float) drawing.height()));
            new Pdf(content, font).draw(drawing);
        }
        return (int) sheet.getContentStreams().next().getCOSObject().getLength();
    }

    private void draw(Drawing drawing) throws IOException {
        for (Shape shape : drawing.shapes()) {
            if (shape instanceof Shape.Line line) {
                draw(line);
            } else if (shape instanceof Shape.Path path) {
                draw(path);
            } else if (shape instanceof Shape.Circle circle) {
                draw(circle);
            } else if (shape instanceof Shape.Polygon polygon) {
                useColour(polygon.colour());
                trace(polygon.corners());
                page.fill();
            } else if (shape instanceof Shape.Text text) {
                draw(text);
            } else if (shape instanceof Shape.Inset inset) {
                page.saveGraphicsState();
                page.transform(new Matrix(
                        (float) inset.scale(),
                        0,
                        0,
                        (float) inset.scale(),
                        (float) inset.at().x(),
                        (float) inset.at().y()));
                draw(inset.drawing());
                page.restoreGraphicsState();
                colour = UNKNOWN;
            }
        }
    }

    private void draw(Shape.Line line) throws IOException {
        useColour(line.colour());
        page.setLineWidth((float) line.width());
        page.setLineCapStyle(line.dash() > 0 ? BUTT_CAP : SQUARE_CAP);
        if (line.dash() > 0) {
            page.setLineDashPattern(new float[] {(float) line.dash()}, 0);
        }
        trace(List.of(line.from(), line.to()));
        page.stroke();
        if (line.dash() > 0) {
            page.setLineDashPattern(new float[0], 0);
        }
    }

    private void draw(Shape.Path path) throws IOException {
        useColour(path.colour());
        page.setLineWidth((float) path.width());
        page.setLineCapStyle(ROUND_CAP);
        page.setLineJoinStyle(ROUND_JOIN);
        trace(path.points());
        page.stroke();
        page.setLineJoinStyle(MITRE_JOIN);
    }

    private void draw(Shape.Circle circle) throws IOException {
        float x = (float) circle.centre().x();
        float y = (float) circle.centre().y();
        float radius = (float) circle.radius();
        float handle = HANDLE * radius;
        useColour(circle.colour());
        page.setLineWidth((float) circle.width());
        page.moveTo(x + radius, y);
        page.curveTo(x + radius, y + handle, x + handle, y + radius, x, y + radius);
        page.curveTo(x - handle, y + radius, x - radius, y + handle, x - radius, y);
        page.curveTo(x - radius, y - handle, x - handle, y - radius, x, y - radius);
        page.curveTo(x + handle, y - radius, x + radius, y - handle, x + radius, y);
        if (circle.width() > 0) {
            page.closeAndStroke();
        } else {
            page.fill();
        }
    }

    private void draw(Shape.Text text) throws IOException {
        double widthPerPoint = font.getStringWidth(text.text()) / 1000;
        float size = (float) Math.min(text.size(), text.room() / widthPerPoint);
        double shift = switch (text.anchor()) {
            case START -> 0;
            case MIDDLE -> size * widthPerPoint / 2;
            case END -> size * widthPerPoint;
        };
        useColour(text.colour());
        page.setLineWidth(BOLD_OUTLINE * size);
        page.beginText();
        page.setFont(font, size);
        page.setRenderingMode(text.bold() ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
        page.setTextMatrix(new Matrix(
                1, 0, 0, -1, (float) (text.at().x() - shift), (float) text.at().y()));
        page.showText(text.text());
        page.endText();
    }

    private void trace(List<Shape.Point> points) throws IOException {
        page.moveTo((float) points.get(0).x(), (float) points.get(0).y());
        for (Shape.Point point : points.subList(1, points.size())) {
            page.lineTo((float) point.x(), (float) point.y());
        }
    }

    private void useColour(int rgb) throws IOException {
        if (rgb != colour) {
            colour = rgb;
            float red = (rgb >> 16) / 255f;
            float green = ((rgb >> 8) & 255) / 255f;
            float blue = (rgb & 255) / 255f;
            page.setStrokingColor(red, green, blue);
            page.setNonStrokingColor(red, green, blue);
        }
    }
}
