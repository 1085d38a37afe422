package dev.backtrack.sudoku.print;

import static java.util.stream.Collectors.joining;

import dev.backtrack.drawing.Drawing;
import dev.backtrack.drawing.Pdf;
import dev.backtrack.drawing.Shape;
import dev.backtrack.drawing.Shape.Anchor;
import dev.backtrack.drawing.Shape.Point;
import dev.backtrack.sudoku.generate.Generated;
import dev.backtrack.sudoku.logic.Rating;
import dev.backtrack.sudoku.rules.Constraint;
import dev.backtrack.sudoku.rules.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Numbered puzzles, easiest first, with their answers at the back. */
final class Book {

    private static final double MARGIN = 50;
    private static final double HEADER = 44;
    private static final double FOOTER = 16;
    private static final double LABEL = 18;
    private static final double GAP = 24;
    private static final int INK = 0x000000;
    private static final int GREY = 0x666666;

    private final List<Generated> puzzles;
    private final String title;
    private final Paper paper;
    private final int perPage;
    private final int answersPerPage;

    Book(List<Generated> puzzles, String title, Paper paper, int perPage) {
        this.puzzles = puzzles.stream()
                .sorted(Comparator.comparingInt(
                        made -> made.rating() == null ? 0 : made.rating().tenths()))
                .toList();
        this.title = title;
        this.paper = paper;
        this.perPage = perPage;
        Rules rules = puzzles.get(0).puzzle().rules();
        answersPerPage =
                rules.size() > 16 ? 2 : rules.size() > 10 || !rules.model().hasOnlyHouses() ? 6 : 12;
    }

    /** The PDF. {@code beforePage} may throw to stop the work. */
    byte[] print(Runnable beforePage) {
        int puzzlePages = pagesFor(perPage);
        return Pdf.of(
                IntStream.range(0, puzzlePages + pagesFor(answersPerPage))
                        .mapToObj(page -> {
                            beforePage.run();
                            return page < puzzlePages
                                    ? page(page + 1, page * perPage, false)
                                    : page(page + 1, (page - puzzlePages) * answersPerPage, true);
                        })
                        .iterator(),
                title);
    }

    private int pagesFor(int each) {
        return (puzzles.size() + each - 1) / each;
    }

    private Drawing page(int number, int first, boolean answers) {
        int slots = answers ? answersPerPage : perPage;
        int columns = slots > 6 ? 3 : slots > 2 ? 2 : 1;
        int rows = slots / columns;
        double width = paper.width - 2 * MARGIN;
        double height = paper.height - 2 * MARGIN - HEADER - FOOTER;
        double side = Math.min((width + GAP) / columns - GAP, (height + GAP) / rows - GAP - LABEL);
        double stepAcross = columns == 1 ? 0 : Math.min((width - side) / (columns - 1), side + 2 * GAP);
        double stepDown = Math.min((height + GAP) / rows, side + LABEL + 3 * GAP);
        double left = (paper.width - side - (columns - 1) * stepAcross) / 2;
        double top = MARGIN + HEADER + (height - (rows - 1) * stepDown - side - LABEL) / 3;

        List<Shape> shapes = frame(number, answers ? "Answers" : rulesInWords());
        for (int slot = 0; slot < slots && first + slot < puzzles.size(); slot++) {
            int row = slot / columns;
            addPuzzle(
                    shapes,
                    first + slot,
                    answers,
                    new Point(left + slot % columns * stepAcross, top + row * stepDown),
                    side);
        }
        return new Drawing(paper.width, paper.height, shapes);
    }

    private List<Shape> frame(int number, String subtitle) {
        double width = paper.width - 2 * MARGIN;
        return new ArrayList<>(List.of(
                new Shape.Text(title, new Point(MARGIN, MARGIN + 8), Anchor.START, 16, width, true, INK),
                new Shape.Text(subtitle, new Point(MARGIN, MARGIN + 23), Anchor.START, 9, width, false, GREY),
                new Shape.Line(new Point(MARGIN, MARGIN + 30), new Point(MARGIN + width, MARGIN + 30), 0.5, 0, GREY),
                new Shape.Text(
                        String.valueOf(number),
                        new Point(paper.width / 2, paper.height - MARGIN + 10),
                        Anchor.MIDDLE,
                        9,
                        width,
                        false,
                        GREY)));
    }

    private void addPuzzle(List<Shape> shapes, int index, boolean answer, Point at, double side) {
        Generated made = puzzles.get(index);
        Drawing grid = GridDrawing.grid(
                made.puzzle(), answer ? made.solution() : made.puzzle().givens());
        double baseline = at.y() + LABEL - 6;
        shapes.add(new Shape.Text(
                "No. " + (index + 1), new Point(at.x(), baseline), Anchor.START, answer ? 9 : 11, side, true, INK));
        shapes.add(new Shape.Inset(grid, new Point(at.x(), at.y() + LABEL), side / grid.width()));
        if (!answer) {
            shapes.add(new Shape.Text(
                    level(made.rating()), new Point(at.x() + side, baseline), Anchor.END, 10, side, false, INK));
            shapes.add(new Shape.Text(
                    "seed " + made.seed(),
                    new Point(at.x() + side, at.y() + LABEL + side + 10),
                    Anchor.END,
                    7,
                    side,
                    false,
                    GREY));
        }
    }

    private static String level(@Nullable Rating rating) {
        if (rating == null) {
            return "Killer";
        }
        String name = rating.difficulty().name();
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT) + " · " + rating.value();
    }

    private String rulesInWords() {
        Rules rules = puzzles.get(0).puzzle().rules();
        return "Fill each row, column and " + (rules.box().isEmpty() ? "outlined region" : "box")
                + " with the digits 1 to " + rules.size() + "."
                + rules.constraints().stream()
                        .map(Constraint::rule)
                        .distinct()
                        .map(rule -> " " + rule)
                        .collect(joining());
    }
}
