package dev.backtrack.sudoku.lesson;

import static java.util.stream.Collectors.joining;

import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.House;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Reason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Puts a step into words that a player can follow on the grid. */
public final class Explanations {
    private Explanations() {}

    public static String of(Deduction step) {
        if (step.reason() instanceof Reason.Direct direct) {
            Mark mark = step.placements().get(0);
            return pattern(step, direct.pattern()) + ". That leaves " + mark.cell() + " as the only place for "
                    + mark.digit() + " in " + direct.house() + ".";
        }
        if (step.reason() instanceof Reason.Chains chains) {
            return chains(chains) + result(step) + ".";
        }
        return pattern(step, step.reason()) + ", so " + result(step) + ".";
    }

    private static String pattern(Deduction step, Reason reason) {
        List<Cell> cells = step.cells();
        if (reason instanceof Reason.InHouse subset) {
            return switch (step.technique()) {
                case FULL_HOUSE -> "Only one cell of " + subset.house() + " is still empty";
                case NAKED_PAIR, NAKED_TRIPLE, NAKED_QUAD ->
                    "In " + subset.house() + ", " + all(cells) + " hold only " + digits(subset.digits())
                            + " between them";
                default ->
                    "In " + subset.house() + (cells.size() == 1 ? ", the digit " : ", the digits ")
                            + digits(subset.digits()) + (cells.size() == 1 ? " fits" : " fit") + " only in "
                            + all(cells);
            };
        }
        if (reason instanceof Reason.Crossing crossing) {
            return "In " + houses(crossing.bases()) + ", the digit " + crossing.digit() + " fits only in "
                    + houses(crossing.covers()) + ", which can hold no other " + crossing.digit();
        }
        if (reason instanceof Reason.Deadly deadly) {
            return deadly(deadly, cells);
        }
        if (reason instanceof Reason.Aligned aligned) {
            return "Each of " + all(aligned.excluders()) + " sees " + all(cells)
                    + ", and must be left a digit when those are filled. Trying every way to fill them shows that some candidates never do that";
        }
        return switch (step.technique()) {
            case NAKED_SINGLE -> "Every other digit is ruled out for " + cells.get(0);
            case XY_WING ->
                "Whichever of its two digits " + cells.get(0) + " takes, " + any(cells.subList(1, 3)) + " must be "
                        + step.eliminations().get(0).digit();
            case XYZ_WING ->
                "Whichever of its three digits " + cells.get(0) + " takes, " + any(cells) + " must be "
                        + step.eliminations().get(0).digit();
            default ->
                "No technique on the scale makes progress here. This step is no deduction: the solver tried each digit of "
                        + cells.get(0) + " and only one leads to a solution";
        };
    }

    private static String deadly(Reason.Deadly deadly, List<Cell> cells) {
        String danger = deadly.digits() == 0
                ? "If every cell had two candidates and every digit two places in each house, the puzzle could not have just one solution"
                : "If " + all(cells) + " held only " + digits(deadly.digits())
                        + ", those could be swapped to give a second solution";
        Reason.Escape escape = deadly.escape();
        String exits = danger + ". To avoid that, "
                + any(deadly.exits().stream()
                        .map(mark -> mark.cell() + " is " + mark.digit())
                        .toList());
        if (escape.house() == null) {
            return exits;
        }
        if (escape.partners().isEmpty()) {
            return exits + ". The other of these two cells must take the " + digits(escape.digits()) + " of "
                    + escape.house();
        }
        return exits
                + (escape.hidden()
                        ? ". Then " + digits(escape.digits()) + " need the other of these two cells and "
                                + all(escape.partners()) + " to fit into "
                        : ". Together with " + all(escape.partners()) + ", that uses up " + digits(escape.digits())
                                + " in ")
                + escape.house();
    }

    private static String chains(Reason.Chains chains) {
        String branches = chains.branches().stream().map(Explanations::branch).collect(joining(" "));
        List<Reason.Link> first = chains.branches().get(0);
        Mark start = first.get(0).mark();
        return switch (chains.shape()) {
            case CYCLE ->
                branches
                        + " This loop also runs backwards, so either all of these statements hold or all their opposites do. Either way, ";
            case CONTRADICTION -> branches + " That is a contradiction, so ";
            case CASES ->
                (chains.house() == null
                                ? "Take each case for " + start.cell()
                                : "Take each place for " + start.digit() + " in " + chains.house())
                        + ". " + branches + " In every case, ";
        };
    }

    private static String branch(List<Reason.Link> links) {
        return links.stream()
                .skip(1)
                .map(link -> statement(link)
                        + (!link.holds()
                                ? ""
                                : link.house() == null
                                        ? " (its last candidate)"
                                        : " (the last place in " + link.house() + ")"))
                .collect(joining(", ", "If " + statement(links.get(0)) + ", then ", "."));
    }

    private static String statement(Reason.Link link) {
        return link.mark().cell()
                + (link.holds() ? " is " : " is not ")
                + link.mark().digit();
    }

    private static String result(Deduction step) {
        if (!step.placements().isEmpty()) {
            return step.placements().get(0).cell() + " is "
                    + step.placements().get(0).digit();
        }
        Map<Integer, List<Cell>> byDigit = step.eliminations().stream()
                .collect(Collectors.groupingBy(
                        Mark::digit, TreeMap::new, Collectors.mapping(Mark::cell, Collectors.toList())));
        Map<List<Cell>, List<Integer>> byCells = new LinkedHashMap<>();
        byDigit.forEach((digit, cells) ->
                byCells.computeIfAbsent(cells, same -> new ArrayList<>()).add(digit));
        return byCells.entrySet().stream()
                .map(entry -> all(entry.getKey()) + " cannot be " + any(entry.getValue()))
                .collect(joining("; "));
    }

    private static String houses(List<House> houses) {
        return houses.size() == 1
                ? houses.get(0).toString()
                : houses.get(0).kind().name().toLowerCase(Locale.ROOT) + "s "
                        + all(houses.stream().map(House::number).toList());
    }

    private static String digits(int digits) {
        return all(Digits.stream(digits).boxed().toList());
    }

    private static String all(List<?> items) {
        return series(items, " and ");
    }

    private static String any(List<?> items) {
        return series(items, " or ");
    }

    private static String series(List<?> items, String beforeLast) {
        String last = items.get(items.size() - 1).toString();
        return items.size() == 1
                ? last
                : items.stream().limit(items.size() - 1L).map(Object::toString).collect(joining(", "))
                        + beforeLast
                        + last;
    }
}
