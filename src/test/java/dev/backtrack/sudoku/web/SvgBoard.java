package dev.backtrack.sudoku.web;

import static dev.backtrack.Http.ok;
import static java.util.stream.Collectors.joining;

import io.restassured.response.Response;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * One grid or chessboard of an SVG reply, read cell by cell. Cells are numbered from 0 in reading order.
 *
 * @param size the number of cells along a side
 * @param cellWidth the width of a cell in the group's own coordinates
 */
record SvgBoard(Element group, int size, double cellWidth) {
    private static final Pattern NUMBER = Pattern.compile("-?[\\d.]+");

    /** Returns the boards of a picture. Each is a group that has shapes of its own. */
    static List<SvgBoard> allIn(Response reply, int size, double cellWidth) throws Exception {
        Element svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(ok(reply).contentType("image/svg+xml").extract().asInputStream())
                .getDocumentElement();
        return elements(svg.getElementsByTagName("g"))
                .map(group -> new SvgBoard(group, size, cellWidth))
                .filter(board -> board.shapes("path").count() >= size)
                .toList();
    }

    /** Returns each cell's text that {@code wanted} selects, with a dot for a cell that has none. */
    List<String> texts(Predicate<Element> wanted) {
        List<Element> texts = shapes("text").filter(wanted).toList();
        return IntStream.range(0, size * size)
                .mapToObj(cell -> texts.stream()
                        .filter(text -> cellOf(text) == cell)
                        .map(Element::getTextContent)
                        .collect(joining()))
                .map(text -> text.isEmpty() ? "." : text)
                .toList();
    }

    /** Returns the texts as one line, which suits cells that hold one digit each. */
    String line(Predicate<Element> wanted) {
        return String.join("", texts(wanted));
    }

    /** Returns the cells in which a polygon of this colour has its centre. */
    List<Integer> cellsWithPolygon(String colour) {
        return shapes("polygon")
                .filter(shape -> shape.getAttribute("fill").equals(colour))
                .map(this::cellOf)
                .distinct()
                .sorted()
                .toList();
    }

    Stream<Element> dashedLines() {
        return shapes("path").filter(line -> line.hasAttribute("stroke-dasharray"));
    }

    /** Returns the points of a shape, measured in cells. */
    List<Point2D> pointsOf(Element shape) {
        String text =
                Stream.of("points", "d", "x", "y").map(shape::getAttribute).collect(joining(" "));
        double[] numbers = NUMBER.matcher(text)
                .results()
                .mapToDouble(number -> Double.parseDouble(number.group()) / cellWidth)
                .toArray();
        List<Point2D> points = new ArrayList<>();
        for (int at = 0; at < numbers.length; at += 2) {
            points.add(new Point2D.Double(numbers[at], numbers[at + 1]));
        }
        return points;
    }

    Point2D centreOf(Element shape) {
        List<Point2D> points = pointsOf(shape);
        return new Point2D.Double(
                points.stream().mapToDouble(Point2D::getX).average().orElseThrow(),
                points.stream().mapToDouble(Point2D::getY).average().orElseThrow());
    }

    Stream<Element> shapes(String tag) {
        return elements(group.getChildNodes())
                .filter(shape -> shape.getTagName().equals(tag));
    }

    private int cellOf(Element shape) {
        Point2D centre = centreOf(shape);
        return (int) Math.floor(centre.getY()) * size + (int) Math.floor(centre.getX());
    }

    private static Stream<Element> elements(NodeList nodes) {
        return IntStream.range(0, nodes.getLength()).mapToObj(nodes::item).map(Element.class::cast);
    }
}
