package dev.backtrack.drawing;

import java.util.List;

/** Something drawn. Colours are 0xRRGGBB. */
public sealed interface Shape {
    record Point(double x, double y) {}

    /** {@code dash} is the length of each dash and gap, or 0 for a solid line, whose ends are squared off. */
    record Line(Point from, Point to, double width, double dash, int colour) implements Shape {}

    record Polygon(List<Point> corners, int colour) implements Shape {}

    /** {@code at} is on the baseline. A text wider than {@code room} is set smaller in a PDF. */
    record Text(String text, Point at, Anchor anchor, double size, double room, boolean bold, int colour)
            implements Shape {}

    /** Another drawing, scaled and moved. */
    record Inset(Drawing drawing, Point at, double scale) implements Shape {}

    enum Anchor {
        START,
        MIDDLE,
        END
    }

    static Polygon rectangle(double x, double y, double width, double height, int colour) {
        return new Polygon(
                List.of(
                        new Point(x, y),
                        new Point(x + width, y),
                        new Point(x + width, y + height),
                        new Point(x, y + height)),
                colour);
    }
}
