package dev.backtrack.drawing;

import java.util.List;
import java.util.stream.Stream;

/** Something drawn. Colours are 0xRRGGBB. */
public sealed interface Shape {
    record Point(double x, double y) {
        public Point plus(double right, double down) {
            return new Point(x + right, y + down);
        }

        public double distanceTo(Point other) {
            return Math.hypot(other.x - x, other.y - y);
        }

        /**
         * Starts at this point facing {@code target}, and returns the point that lies {@code ahead} in front and
         * {@code aside} to the right.
         */
        public Point towards(Point target, double ahead, double aside) {
            double distance = distanceTo(target);
            double right = distance == 0 ? 1 : (target.x - x) / distance;
            double down = distance == 0 ? 0 : (target.y - y) / distance;
            return plus(ahead * right - aside * down, ahead * down + aside * right);
        }
    }

    /** {@code dash} is the length of each dash and gap, or 0 for a solid line, whose ends are squared off. */
    record Line(Point from, Point to, double width, double dash, int colour) implements Shape {}

    /** A solid line through points, with round ends and bends. */
    record Path(List<Point> points, double width, int colour) implements Shape {}

    /** A ring whose line is {@code width} wide, or a filled disc if that is 0. */
    record Circle(Point centre, double radius, double width, int colour) implements Shape {}

    record Polygon(List<Point> corners, int colour) implements Shape {}

    /** {@code at} is on the baseline. A text wider than {@code room} is set smaller in a PDF. */
    record Text(String text, Point at, Anchor anchor, double size, double room, boolean bold, int colour)
            implements Shape {
        public Text inBold() {
            return new Text(text, at, anchor, size, room, true, colour);
        }
    }

    /**
     * An invisible rectangle with a name, by which a client finds a part of the picture. {@code at} is its top left
     * corner.
     */
    record Landmark(String name, Point at, double width, double height) implements Shape {}

    /** Another drawing, scaled and moved. */
    record Inset(Drawing drawing, Point at, double scale) implements Shape {}

    enum Anchor {
        START,
        MIDDLE,
        END;

        /** How far to the left of its anchor point a text of this width starts. */
        double shift(double width) {
            return switch (this) {
                case START -> 0;
                case MIDDLE -> width / 2;
                case END -> width;
            };
        }
    }

    static Circle disc(Point centre, double radius, int colour) {
        return new Circle(centre, radius, 0, colour);
    }

    /** A path that returns to its first corner. */
    static Path loop(List<Point> corners, double width, int colour) {
        return new Path(
                Stream.concat(corners.stream(), Stream.of(corners.get(0))).toList(), width, colour);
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
