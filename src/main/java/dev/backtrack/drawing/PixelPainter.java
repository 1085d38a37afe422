package dev.backtrack.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.LongConsumer;

/** Paints the part of a drawing that falls on a strip of pixels, with Java2D. */
final class PixelPainter {
    /** There is no bold font, so bold text is filled and then outlined by this share of its size. */
    private static final float BOLD_OUTLINE = 0.04f;

    private static final int WORK_PER_SHAPE_SEEN = 100;
    private static final int WORK_PER_SHAPE_PAINTED = 20_000;

    private final Graphics2D graphics;
    private final Rectangle visible;
    private final LongConsumer work;

    private PixelPainter(Graphics2D graphics, LongConsumer work) {
        this.graphics = graphics;
        this.visible = graphics.getClipBounds();
        this.work = work;
    }

    /** {@code top} is the row of the whole picture at which the strip starts. The picture is as wide as the strip. */
    static void paint(Drawing drawing, BufferedImage strip, int top, LongConsumer work) {
        Graphics2D graphics = strip.createGraphics();
        try {
            graphics.setClip(0, 0, strip.getWidth(), strip.getHeight());
            graphics.setColor(new Color(Drawing.WHITE));
            graphics.fillRect(0, 0, strip.getWidth(), strip.getHeight());
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            // By default, Java2D moves lines to whole pixels, away from the fills that they border.
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            new PixelPainter(graphics, work)
                    .draw(new Shape.Inset(drawing, new Shape.Point(0, -top), strip.getWidth() / drawing.width()));
        } finally {
            graphics.dispose();
        }
    }

    private void draw(Shape shape) {
        work.accept(WORK_PER_SHAPE_SEEN);
        if (shape instanceof Shape.Line line) {
            stroke(through(List.of(line.from(), line.to())), penFor(line), line.colour());
        } else if (shape instanceof Shape.Path path) {
            stroke(through(path.points()), roundPen(path.width()), path.colour());
        } else if (shape instanceof Shape.Circle circle) {
            drawCircle(circle);
        } else if (shape instanceof Shape.Polygon polygon) {
            fill(through(polygon.corners()), polygon.colour());
        } else if (shape instanceof Shape.Text text) {
            drawText(text);
        } else if (shape instanceof Shape.Inset inset) {
            drawInset(inset);
        }
    }

    private void drawCircle(Shape.Circle circle) {
        double radius = circle.radius();
        Shape.Point corner = circle.centre().plus(-radius, -radius);
        Ellipse2D outline = new Ellipse2D.Double(corner.x(), corner.y(), 2 * radius, 2 * radius);
        if (circle.width() > 0) {
            stroke(outline, roundPen(circle.width()), circle.colour());
        } else {
            fill(outline, circle.colour());
        }
    }

    private void drawText(Shape.Text text) {
        if (!reachesStrip(text.at().y() - text.size(), text.at().y() + text.size())) {
            return;
        }
        java.awt.Shape outline = Glyphs.outlineOf(text);
        fill(outline, text.colour());
        if (text.bold()) {
            stroke(outline, roundPen(BOLD_OUTLINE * text.size()), text.colour());
        }
    }

    private void drawInset(Shape.Inset inset) {
        Graphics2D moved = (Graphics2D) graphics.create();
        try {
            moved.translate(inset.at().x(), inset.at().y());
            moved.scale(inset.scale(), inset.scale());
            inset.drawing().shapes().forEach(new PixelPainter(moved, work)::draw);
        } finally {
            moved.dispose();
        }
    }

    private void fill(java.awt.Shape outline, int colour) {
        Rectangle2D bounds = outline.getBounds2D();
        if (reachesStrip(bounds.getMinY(), bounds.getMaxY())) {
            work.accept(WORK_PER_SHAPE_PAINTED);
            graphics.setColor(new Color(colour));
            graphics.fill(outline);
        }
    }

    private void stroke(java.awt.Shape outline, BasicStroke pen, int colour) {
        Rectangle2D bounds = outline.getBounds2D();
        if (reachesStrip(bounds.getMinY() - pen.getLineWidth(), bounds.getMaxY() + pen.getLineWidth())) {
            work.accept(WORK_PER_SHAPE_PAINTED);
            graphics.setColor(new Color(colour));
            graphics.setStroke(pen);
            graphics.draw(outline);
        }
    }

    private boolean reachesStrip(double top, double bottom) {
        return bottom >= visible.getMinY() && top <= visible.getMaxY();
    }

    private static BasicStroke penFor(Shape.Line line) {
        float width = (float) line.width();
        return line.dash() > 0
                ? new BasicStroke(
                        width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {(float) line.dash()}, 0)
                : new BasicStroke(width, BasicStroke.CAP_SQUARE, BasicStroke.JOIN_BEVEL);
    }

    private static BasicStroke roundPen(double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    private static Path2D through(List<Shape.Point> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.subList(1, points.size()).forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }
}
