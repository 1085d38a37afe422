package dev.backtrack.sudoku.print.book;

import static java.util.stream.Collectors.joining;

import dev.backtrack.drawing.Drawing;
import dev.backtrack.drawing.Lettering;
import dev.backtrack.drawing.Pdf;
import dev.backtrack.drawing.Shape;
import dev.backtrack.drawing.Shape.Anchor;
import dev.backtrack.drawing.Shape.Point;
import dev.backtrack.sudoku.generate.Generated;
import dev.backtrack.sudoku.generate.Variant;
import dev.backtrack.sudoku.logic.step.Rating;
import dev.backtrack.sudoku.print.GridDrawing;
import dev.backtrack.sudoku.print.Key;
import dev.backtrack.sudoku.rules.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Numbered puzzles, easiest first, with their answers at the back. */
final class Book {

    private static final double MARGIN = 50;
    private static final double HEADER = 44;
    private static final double FOOTER = 16;
    private static final double LABEL = 18;
    private static final double GAP = 24;
    private static final double RULES_SIZE = 9;
    private static final double RULES_LEADING = 11.5;
    private static final int INK = 0x000000;
    private static final int GREY = 0x666666;

    private final List<Generated> puzzles;
    private final String title;
    private final Paper paper;
    private final int perPage;
    private final int answersPerPage;
    private final Variant variant;

    /** What stands under the title of each page of puzzles. */
    private final Drawing instructions;

    Book(List<Generated> puzzles, Variant variant, String title, Paper paper, int perPage) {
        this.variant = variant;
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
        instructions = instructions(rules);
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
        Drawing subtitle = answers ? paragraph("Answers") : instructions;
        double header = HEADER + subtitle.height() - RULES_LEADING;
        double height = paper.height - 2 * MARGIN - header - FOOTER;
        double side = Math.min((width + GAP) / columns - GAP, (height + GAP) / rows - GAP - LABEL);
        double stepAcross = columns == 1 ? 0 : Math.min((width - side) / (columns - 1), side + 2 * GAP);
        double stepDown = Math.min((height + GAP) / rows, side + LABEL + 3 * GAP);
        double left = (paper.width - side - (columns - 1) * stepAcross) / 2;
        double top = MARGIN + header + (height - (rows - 1) * stepDown - side - LABEL) / 3;

        List<Shape> shapes = frame(number, subtitle);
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

    private List<Shape> frame(int number, Drawing subtitle) {
        double width = paper.width - 2 * MARGIN;
        double subtitleTop = MARGIN + 23 - RULES_LEADING;
        double rule = subtitleTop + subtitle.height() + 7;
        return new ArrayList<>(List.of(
                new Shape.Text(title, new Point(MARGIN, MARGIN + 8), Anchor.START, 16, width, true, INK),
                new Shape.Inset(subtitle, new Point(MARGIN, subtitleTop), 1),
                new Shape.Line(new Point(MARGIN, rule), new Point(MARGIN + width, rule), 0.5, 0, GREY),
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
        shapes.add(
                new Shape.Inset(grid, new Point(at.x(), at.y() + LABEL), side / Math.max(grid.width(), grid.height())));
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

    /** A puzzle without a rating goes by the name of its variant. */
    private String level(@Nullable Rating rating) {
        return rating == null ? capitalised(variant) : capitalised(rating.difficulty()) + " · " + rating.value();
    }

    private static String capitalised(Enum<?> constant) {
        return constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
    }

    /** The rules of all the puzzles, since one of them may lack a mark that the others have. */
    private Drawing instructions(Rules rules) {
        String basics = "Fill each row, column and " + (rules.box().isEmpty() ? "outlined region" : "box")
                + " with the digits 1 to " + rules.size() + ".";
        Key key = new Key(
                puzzles.stream()
                        .flatMap(made -> made.puzzle().rules().constraints().stream())
                        .toList(),
                rules.size());
        if (!key.isNeeded()) {
            return paragraph(
                    Stream.concat(Stream.of(basics), key.rules().stream()).collect(joining(" ")));
        }
        Drawing words = paragraph(basics);
        double scale = RULES_SIZE / Key.TEXT_SIZE;
        Drawing samples = key.draw(words.width() / scale);
        List<Shape> shapes = new ArrayList<>(words.shapes());
        shapes.add(new Shape.Inset(samples, new Point(0, words.height() + 4), scale));
        return new Drawing(words.width(), words.height() + samples.height() * scale, shapes);
    }

    /** Text across the page, down to the baseline of its last line. */
    private Drawing paragraph(String text) {
        double width = paper.width - 2 * MARGIN;
        List<Shape> lines = new ArrayList<>();
        for (String line : Lettering.wrap(text, RULES_SIZE, width)) {
            Point start = new Point(0, (lines.size() + 1) * RULES_LEADING);
            lines.add(new Shape.Text(line, start, Anchor.START, RULES_SIZE, width, false, GREY));
        }
        return new Drawing(width, lines.size() * RULES_LEADING, lines);
    }
}
