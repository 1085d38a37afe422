package dev.backtrack.drawing;

import java.util.ArrayList;
import java.util.List;

/** Shapes on a white sheet, back to front. */
public record Drawing(double width, double height, List<Shape> shapes) {
    public static final int WHITE = 0xFFFFFF;
    public static final int BLACK = 0x000000;

    /** The colour of captions and other words around a grid. */
    public static final int TEXT_COLOUR = 0x1F2430;

    private static final double MARGIN = 12;
    private static final double CAPTION_HEIGHT = 28;
    private static final double CAPTION_SIZE = 15;
    private static final double EMPTY_GALLERY_WIDTH = 200;

    /** Returns this drawing with {@code lower} under it. The lower drawing gets a margin at its sides and its foot. */
    public Drawing above(Drawing lower) {
        double wider = Math.max(width, lower.width + 2 * MARGIN);
        return new Drawing(
                wider,
                height + lower.height + MARGIN,
                List.of(
                        new Shape.Inset(this, new Shape.Point((wider - width) / 2, 0), 1),
                        new Shape.Inset(lower, new Shape.Point(MARGIN, height), 1)));
    }

    /** The greatest width that a lower drawing can have in {@link #above} without making the result wider. */
    public double innerWidth() {
        return width - 2 * MARGIN;
    }

    public Drawing scaled(double scale) {
        return new Drawing(width * scale, height * scale, List.of(new Shape.Inset(this, new Shape.Point(0, 0), scale)));
    }

    /** Returns this drawing with a {@link Shape.Landmark} of that name, which covers the whole of it. */
    public Drawing named(String name) {
        List<Shape> all = new ArrayList<>(shapes);
        all.add(new Shape.Landmark(name, new Shape.Point(0, 0), width, height));
        return new Drawing(width, height, all);
    }

    /** The landmarks of this drawing and of all its insets, in the coordinates of this drawing. */
    public List<Shape.Landmark> landmarks() {
        List<Shape.Landmark> landmarks = new ArrayList<>();
        for (Shape shape : shapes) {
            if (shape instanceof Shape.Landmark landmark) {
                landmarks.add(landmark);
            } else if (shape instanceof Shape.Inset inset) {
                double scale = inset.scale();
                for (Shape.Landmark inner : inset.drawing().landmarks()) {
                    Shape.Point at = inset.at()
                            .plus(scale * inner.at().x(), scale * inner.at().y());
                    landmarks.add(new Shape.Landmark(inner.name(), at, scale * inner.width(), scale * inner.height()));
                }
            }
        }
        return landmarks;
    }

    /** Stacks drawings from top to bottom, with no space between them. */
    public static Drawing column(List<Drawing> items) {
        List<Shape> shapes = new ArrayList<>();
        double top = 0;
        for (Drawing item : items) {
            shapes.add(new Shape.Inset(item, new Shape.Point(0, top), 1));
            top += item.height;
        }
        return new Drawing(items.stream().mapToDouble(Drawing::width).max().orElse(0), top, shapes);
    }

    /** Arranges drawings of equal size in rows, under the caption unless that is empty. */
    public static Drawing gallery(List<Drawing> items, int perRow, String caption) {
        double cellWidth = items.isEmpty() ? EMPTY_GALLERY_WIDTH : items.get(0).width + MARGIN;
        double cellHeight = items.isEmpty() ? 0 : items.get(0).height + MARGIN;
        double top = MARGIN + (caption.isEmpty() ? 0 : CAPTION_HEIGHT);
        double width = MARGIN + cellWidth * Math.max(1, Math.min(perRow, items.size()));
        List<Shape> shapes = new ArrayList<>();
        if (!caption.isEmpty()) {
            shapes.add(new Shape.Text(
                    caption,
                    new Shape.Point(MARGIN, top - 12),
                    Shape.Anchor.START,
                    CAPTION_SIZE,
                    width,
                    false,
                    TEXT_COLOUR));
        }
        for (int index = 0; index < items.size(); index++) {
            int row = index / perRow;
            shapes.add(new Shape.Inset(
                    items.get(index), new Shape.Point(MARGIN + index % perRow * cellWidth, top + row * cellHeight), 1));
        }
        int rows = (items.size() + perRow - 1) / perRow;
        return new Drawing(width, top + rows * cellHeight, shapes);
    }
}
