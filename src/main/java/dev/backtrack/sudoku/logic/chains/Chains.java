package dev.backtrack.sudoku.logic.chains;

import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Reason;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chains with no branches. A <em>hop</em> leads from a true candidate, over one that it makes false, to the partner
 * that this makes true. Hops that come back to their start are a cycle; hops that end at a rival of their start refute
 * it. The search is breadth-first, and looks no further than the best chain so far.
 */
public final class Chains {
    /** Which groups a chain may use: X stays with one digit, and Y makes candidates true only in two-digit cells. */
    private enum Kind {
        X(Technique.X_CYCLE, Technique.X_CHAIN),
        Y(Technique.Y_CYCLE, null),
        MIXED(Technique.MIXED_CYCLE, Technique.FORCING_CHAIN);

        final Technique cycle;
        final @Nullable Technique chain;

        Kind(Technique cycle, @Nullable Technique chain) {
            this.cycle = cycle;
            this.chain = chain;
        }
    }

    /** A hop is three ints: the candidate made true, the one made false, and the group that they share. */
    private static final int HOP = 3;

    private final Implications graph;
    private final int[][] hops;
    /** By candidate: the last start that it was reached from, plus one. */
    private final int[] reachedFrom;

    /** The candidates that the search in hand has reached; and for each, from which entry, by which hop, and how far. */
    private final int[] queue;

    private final int[] previous;
    private final int[] lastHop;
    private final int[] distance;
    private int[] scratch = new int[64 * HOP];

    private @Nullable Deduction best;
    private int bestRank = Integer.MAX_VALUE;

    private Chains(CandidateGrid board) {
        graph = new Implications(board);
        hops = new int[graph.size()][];
        reachedFrom = new int[graph.size()];
        queue = new int[graph.size() + 1];
        previous = new int[queue.length];
        lastHop = new int[queue.length];
        distance = new int[queue.length];
    }

    public static @Nullable Deduction find(CandidateGrid board) {
        Chains chains = new Chains(board);
        for (Kind kind : Kind.values()) {
            if (rank(kind.cycle, 4) < chains.bestRank) {
                chains.findHops(kind);
                Arrays.fill(chains.reachedFrom, 0);
                for (int start = 0; start < chains.graph.size(); start++) {
                    chains.searchFrom(start, kind);
                }
            }
        }
        return chains.best;
    }

    /** Lower is better: by rating, and then by length. */
    private static int rank(Technique technique, int nodes) {
        return technique.rating(nodes) << 20 | nodes;
    }

    private void findHops(Kind kind) {
        int[][] strong = new int[graph.size()][];
        Arrays.setAll(strong, candidate -> groupsOfTwo(candidate, kind));
        Arrays.setAll(hops, candidate -> hopsFrom(candidate, kind, strong));
    }

    private int[] groupsOfTwo(int candidate, Kind kind) {
        int length = 0;
        for (int group : graph.groups[candidate]) {
            if (graph.members[group].length == 2 && (kind == Kind.MIXED || graph.isCell(group) == (kind == Kind.Y))) {
                scratch[length++] = group;
            }
        }
        return Arrays.copyOf(scratch, length);
    }

    private int[] hopsFrom(int from, Kind kind, int[][] strong) {
        // Y gives only cycles, and a cycle passes only through candidates that a hop can make true.
        int[] weak = kind == Kind.Y && strong[from].length == 0 ? strong[from] : graph.groups[from];
        int length = 0;
        for (int at = kind == Kind.MIXED ? 0 : 1; at < weak.length; at++) {
            for (int over : graph.members[weak[at]]) {
                for (int group : strong[over]) {
                    if (over != from && graph.partner(group, over) != from) {
                        scratch = length == scratch.length ? Arrays.copyOf(scratch, 2 * length) : scratch;
                        scratch[length++] = graph.partner(group, over);
                        scratch[length++] = over;
                        scratch[length++] = group;
                    }
                }
            }
        }
        graph.board.meter.charge(20L * graph.board.size);
        return Arrays.copyOf(scratch, length);
    }

    private void searchFrom(int start, Kind kind) {
        int end = 1;
        queue[0] = start;
        reachedFrom[start] = start + 1;
        for (int entry = 0; entry < end && rank(kind.cycle, nodesAt(entry)) < bestRank; entry++) {
            int[] onward = hops[queue[entry]];
            graph.board.meter.charge(10L + onward.length);
            if (kind.chain != null && graph.clash(queue[entry], start) && rank(kind.chain, nodesAt(entry)) < bestRank) {
                refute(entry, kind.chain);
            }
            for (int hop = 0; hop < onward.length; hop += HOP) {
                if (onward[hop] == start) {
                    tryCycle(entry, hop, kind.cycle);
                } else if (onward[hop + 1] != start) {
                    end = enqueue(end, onward[hop], entry, hop);
                }
            }
        }
    }

    /** The entry is always written, and kept only if it is new: that costs less than a mispredicted jump. */
    private int enqueue(int end, int candidate, int from, int hop) {
        queue[end] = candidate;
        previous[end] = from;
        lastHop[end] = hop;
        distance[end] = distance[from] + 1;
        int fresh = Integer.signum(queue[0] + 1 - reachedFrom[candidate]);
        reachedFrom[candidate] = queue[0] + 1;
        return end + fresh;
    }

    private int nodesAt(int entry) {
        return 2 * distance[entry] + 2;
    }

    private void refute(int last, Technique technique) {
        int start = queue[0];
        List<Reason.Link> links = linksTo(last);
        links.add(Reason.Link.ruledOut(graph.mark(start), graph.mark(queue[last])));
        keep(
                ChainNames.of(technique, links),
                technique,
                nodesAt(last),
                Reason.Shape.CONTRADICTION,
                links,
                List.of(graph.mark(start)));
    }

    /** Either all true candidates of a cycle hold or all false ones do, so whatever sees one of each goes. */
    private void tryCycle(int last, int hop, Technique technique) {
        int nodes = nodesAt(last);
        if (nodes < 4 || rank(technique, nodes) >= bestRank || !mayRemove(last, hop)) {
            return;
        }
        List<Reason.Link> links = linksTo(last);
        addHop(links, links.size(), queue[last], hop);
        int size = graph.board.size;
        Set<Mark> marks = new LinkedHashSet<>();
        for (int at = 0; at + 1 < links.size(); at += 2) {
            Mark holds = links.get(at).mark();
            Mark fails = links.get(at + 1).mark();
            if (holds.digit() == fails.digit()) {
                marks.addAll(graph.board.marksSeenBy(
                        Digits.of(holds.digit()),
                        holds.cell().index(size),
                        fails.cell().index(size)));
            }
        }
        marks.removeIf(
                mark -> links.stream().anyMatch(link -> link.mark().cell().equals(mark.cell())));
        graph.board.meter.charge(100L * nodes);
        if (!marks.isEmpty()) {
            keep(technique, technique, nodes, Reason.Shape.CYCLE, links, List.copyOf(marks));
        }
    }

    /** Most cycles remove nothing, and this tells so without building them. */
    private boolean mayRemove(int entry, int hop) {
        return graph.haveCommonRival(queue[entry], hops[queue[entry]][hop + 1])
                || (entry > 0 && mayRemove(previous[entry], lastHop[entry]));
    }

    private List<Reason.Link> linksTo(int last) {
        List<Reason.Link> links = new ArrayList<>();
        for (int entry = last; entry > 0; entry = previous[entry]) {
            addHop(links, 0, queue[previous[entry]], lastHop[entry]);
        }
        links.add(0, Reason.Link.assumed(graph.mark(queue[0]), true));
        return links;
    }

    private void addHop(List<Reason.Link> links, int index, int from, int hop) {
        links.add(index, Reason.Link.forced(graph.mark(hops[from][hop]), graph.house(hops[from][hop + 2])));
        links.add(index, Reason.Link.ruledOut(graph.mark(hops[from][hop + 1]), graph.mark(from)));
    }

    private void keep(
            Technique name, Technique rated, int nodes, Reason.Shape shape, List<Reason.Link> links, List<Mark> marks) {
        bestRank = rank(rated, nodes);
        best = new Deduction(
                name,
                rated.rating(nodes),
                Implications.cellsOf(List.of(links)),
                List.of(),
                marks,
                new Reason.Chains(shape, null, List.of(links)));
    }
}
