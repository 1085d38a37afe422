package dev.backtrack.sudoku.solve.filter;

import dev.backtrack.sudoku.grid.House;
import dev.backtrack.sudoku.grid.SumSets;
import dev.backtrack.sudoku.rules.Model;
import dev.backtrack.sudoku.rules.Primitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Turns the primitives of a model into filters. Cells that must differ need none: they are each other's peers. */
final class Filters {

    private Filters() {}

    /** The model's houses, and any other group of different digits that is as large as one. */
    static int[][] housesOf(Model model) {
        return Stream.concat(
                        model.houses().stream().map(House::cells),
                        model.all(Primitive.Different.class).stream()
                                .map(Primitive.Different::cells)
                                .filter(cells -> cells.length == model.size()))
                .toArray(int[][]::new);
    }

    static List<Filter> stated(Model model, int[][] houses, FailureWeights weights) {
        List<Filter> filters = new ArrayList<>();
        for (int house = 0; house < houses.length; house++) {
            filters.add(new HouseFilter(house, houses[house]));
        }
        for (Primitive primitive : model.primitives()) {
            if (primitive instanceof Primitive.Allowed allowed) {
                filters.add(of(allowed.cells(), grid -> grid.keep(allowed.cells(), allowed.digits())));
            } else if (primitive instanceof Primitive.Different group) {
                if (group.cells().length > model.size()) {
                    filters.add(of(group.cells(), grid -> false));
                }
            } else if (primitive instanceof Primitive.Pairs pairs) {
                for (int at = 0, end = pairs.onlyDiffer() ? 0 : pairs.cells().length; at < end; at += 2) {
                    filters.add(new PairFilter(pairs.cells()[at], pairs.cells()[at + 1], pairs.partners()));
                }
            } else if (primitive instanceof Primitive.Combinations choice) {
                filters.add(new CageFilter(choice.cells(), choice.sets()));
            } else if (primitive instanceof Primitive.Sum sum) {
                filters.add(sum(model, sum.cells(), sum.factors(), sum.total(), weights));
            } else {
                Primitive.Custom custom = (Primitive.Custom) primitive;
                filters.add(of(custom.cells(), custom.narrowing()));
            }
        }
        return filters;
    }

    /** By combinations where the digits must differ and few sets of them make the total, and else by bounds. */
    static Filter sum(Model model, int[] cells, int[] factors, int total, FailureWeights weights) {
        boolean cage = Arrays.stream(factors).allMatch(factor -> factor == 1) && allDiffer(model, cells);
        weights.favourSum(cells);
        int[] combinations = cage && cells.length > 0
                ? SumSets.of(cells.length, total, model.size(), CageFilter.MOST_COMBINATIONS)
                : null;
        return combinations == null
                ? new LinearFilter(model, cells, factors, total)
                : new CageFilter(cells, combinations);
    }

    static boolean allDiffer(Model model, int[] cells) {
        for (int at = 0; at < cells.length; at++) {
            for (int other = 0; other < at; other++) {
                if (!model.sees(cells[at], cells[other])) {
                    return false;
                }
            }
        }
        return true;
    }

    private static Filter of(int[] cells, Primitive.Narrowing narrowing) {
        return new Filter(cells) {
            @Override
            boolean narrow(Propagation grid) {
                return narrowing.narrow(grid) || grid.fail(cells);
            }
        };
    }
}
