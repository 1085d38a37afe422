package dev.backtrack.sudoku.solve;

import dev.backtrack.sudoku.grid.House;
import dev.backtrack.sudoku.grid.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A puzzle's rules, laid out for {@link Propagator}. A <em>group</em> is a house or a sum; the houses come first. */
final class Constraints {
    private static final Map<Integer, Constraints> CLASSIC = new ConcurrentHashMap<>();

    /** Where a group meets another in several cells: a digit that it needs, and has nowhere else, leaves the other. */
    static final class Overlap {
        final int[] ownRest;
        final int[] otherRest;

        Overlap(int[] ownRest, int[] otherRest) {
            this.ownRest = ownRest;
            this.otherRest = otherRest;
        }
    }

    final int size;
    final int houseCount;
    final int[][] groups;
    final Sum[] sums;
    final int[][] peers;
    /** By cell: its groups. */
    final int[][] groupsOf;
    /** By group. */
    final Overlap[][] overlaps;

    private Constraints(Rules rules) {
        size = rules.size();
        peers = rules.peers();
        houseCount = rules.houses().size();
        List<Sum> cages = rules.cages().stream()
                .map(cage -> new Sum(cage.indexes(size), cage.sum(), true, size))
                .toList();
        sums = Stream.concat(cages.stream(), ImpliedSums.of(rules, cages).stream())
                .toArray(Sum[]::new);
        groups = Stream.concat(
                        rules.houses().stream().map(House::cells),
                        Arrays.stream(sums).map(sum -> sum.cells))
                .toArray(int[][]::new);
        groupsOf = new int[size * size][0];
        for (int group = 0; group < groups.length; group++) {
            for (int cell : groups[group]) {
                groupsOf[cell] = Arrays.copyOf(groupsOf[cell], groupsOf[cell].length + 1);
                groupsOf[cell][groupsOf[cell].length - 1] = group;
            }
        }
        overlaps = new Overlap[groups.length][];
        Arrays.setAll(overlaps, group -> overlapsOf(group, houseCount + cages.size()));
    }

    static Constraints of(Rules rules) {
        return rules.isClassic()
                ? CLASSIC.computeIfAbsent(rules.size(), size -> new Constraints(rules))
                : new Constraints(rules);
    }

    /** The other group must forbid repeats, as the first {@code distinctGroups} do. */
    private Overlap[] overlapsOf(int group, int distinctGroups) {
        int[] shared = new int[groups.length];
        List<Overlap> found = new ArrayList<>();
        for (int cell : groups[group]) {
            for (int other : groupsOf[cell]) {
                if (++shared[other] == 2 && other != group && other < distinctGroups) {
                    found.add(
                            new Overlap(without(groups[group], groups[other]), without(groups[other], groups[group])));
                }
            }
        }
        return found.stream().filter(overlap -> overlap.otherRest.length > 0).toArray(Overlap[]::new);
    }

    private static int[] without(int[] cells, int[] sortedOthers) {
        int[] rest = new int[cells.length];
        int count = 0;
        for (int cell : cells) {
            if (Arrays.binarySearch(sortedOthers, cell) < 0) {
                rest[count++] = cell;
            }
        }
        return Arrays.copyOf(rest, count);
    }
}
