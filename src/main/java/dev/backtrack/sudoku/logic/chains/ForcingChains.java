package dev.backtrack.sudoku.logic.chains;

import dev.backtrack.sudoku.grid.House;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.board.Finder;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Reason;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chains that branch: an assumption that contradicts itself, or a fact that follows from every case of a group. */
public final class ForcingChains {
    /** Above this many candidates, following an assumption again is better than the square of them in memory. */
    private static final int MOST_KEPT = 330;

    private final Implications graph;
    private final Consequences.Reach reach;
    private final Map<Integer, Consequences> kept = new HashMap<>();
    private @Nullable Deduction best;
    private int fewestNodes = Integer.MAX_VALUE;

    private ForcingChains(CandidateGrid board, Consequences.Reach reach) {
        this.graph = new Implications(board);
        this.reach = reach;
    }

    public static Finder of(Consequences.Reach reach) {
        return board -> new ForcingChains(board, reach).search();
    }

    private @Nullable Deduction search() {
        for (int candidate = 0; candidate < graph.size() && reach != Consequences.Reach.STATIC; candidate++) {
            Consequences holds = ifTrue(candidate);
            Consequences fails = new Consequences(graph, reach, Consequences.fact(candidate, false));
            refute(holds);
            refute(fails);
            if (reach == Consequences.Reach.DYNAMIC) {
                compare(List.of(holds, fails), Technique.DYNAMIC_FORCING_CHAINS, null);
            }
        }
        for (int group = 0; group < graph.members.length && reach != Consequences.Reach.ONE_DIGIT; group++) {
            Technique fixed = graph.isCell(group) ? Technique.CELL_FORCING_CHAINS : Technique.REGION_FORCING_CHAINS;
            if (graph.members[group].length > 1) {
                compare(
                        Arrays.stream(graph.members[group])
                                .mapToObj(this::ifTrue)
                                .toList(),
                        reach == Consequences.Reach.STATIC ? fixed : Technique.DYNAMIC_FORCING_CHAINS,
                        graph.house(group));
            }
        }
        return best;
    }

    private Consequences ifTrue(int candidate) {
        Function<Integer, Consequences> follow =
                assumed -> new Consequences(graph, reach, Consequences.fact(assumed, true));
        return graph.size() <= MOST_KEPT ? kept.computeIfAbsent(candidate, follow) : follow.apply(candidate);
    }

    private void refute(Consequences assumed) {
        if (assumed.contradiction() == Consequences.NONE) {
            return;
        }
        BitSet proof = assumed.proof(assumed.contradiction());
        BitSet opposite = assumed.proof(assumed.contradiction() ^ 1);
        int nodes = proof.cardinality() + opposite.cardinality();
        if (nodes < fewestNodes) {
            proof.or(opposite);
            Technique technique =
                    reach == Consequences.Reach.ONE_DIGIT ? Technique.NISHIO : Technique.DYNAMIC_FORCING_CHAINS;
            keep(
                    technique,
                    nodes,
                    assumed.fact(0) ^ 1,
                    new Reason.Chains(Reason.Shape.CONTRADICTION, null, List.of(assumed.links(proof))));
        }
    }

    private void compare(List<Consequences> cases, Technique technique, @Nullable House house) {
        Consequences first = cases.get(0);
        graph.board.meter.charge(5L * first.count());
        for (int index = 1; index < first.count(); index++) {
            int fact = first.fact(index);
            int nodes = nodesToProve(cases, fact);
            if (nodes < fewestNodes) {
                List<List<Reason.Link>> branches =
                        cases.stream().map(each -> each.links(each.proof(fact))).toList();
                keep(technique, nodes, fact, new Reason.Chains(Reason.Shape.CASES, house, branches));
            }
        }
    }

    private int nodesToProve(List<Consequences> cases, int fact) {
        for (Consequences each : cases) {
            if (!each.has(fact) || each.fact(0) == fact) {
                return Integer.MAX_VALUE;
            }
        }
        int nodes = 0;
        for (int at = 0; at < cases.size() && nodes < fewestNodes; at++) {
            nodes += cases.get(at).proof(fact).cardinality();
        }
        return nodes;
    }

    private void keep(Technique technique, int nodes, int fact, Reason.Chains reason) {
        List<Mark> mark = List.of(graph.mark(fact / 2));
        boolean holds = fact % 2 == 1;
        fewestNodes = nodes;
        best = new Deduction(
                technique,
                technique.rating(nodes),
                Implications.cellsOf(reason.branches()),
                holds ? mark : List.of(),
                holds ? List.of() : mark,
                reason);
    }
}
