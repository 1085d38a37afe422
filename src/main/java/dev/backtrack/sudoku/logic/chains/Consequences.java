package dev.backtrack.sudoku.logic.chains;

import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Reason;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * All that follows from one assumption, up to the first contradiction. A <em>fact</em> is twice a candidate's number,
 * plus 1 if it says that the candidate is true.
 */
public final class Consequences {
    /** How far an assumption is followed. A dynamic chain remembers what it has ruled out; a static one does not. */
    public enum Reach {
        ONE_DIGIT,
        STATIC,
        DYNAMIC
    }

    static final int NONE = -1;

    private final Implications graph;
    private final Reach reach;
    /** By fact: 0 if it does not follow; else one more than the true candidate, or the group, that gave it. */
    private final int[] causes;

    private final int[] order;
    private int count;
    private int contradiction = NONE;

    Consequences(Implications graph, Reach reach, int assumption) {
        this.graph = graph;
        this.reach = reach;
        causes = new int[2 * graph.size()];
        order = new int[2 * graph.size()];
        add(assumption, 0);
        follow();
        graph.board.meter.charge(30L * count + causes.length);
    }

    static int fact(int candidate, boolean holds) {
        return 2 * candidate + (holds ? 1 : 0);
    }

    int count() {
        return count;
    }

    /** The facts in the order found; the first is the assumption. */
    int fact(int index) {
        return order[index];
    }

    boolean has(int fact) {
        return causes[fact] != 0;
    }

    /** A fact whose opposite follows too, or {@link #NONE}. */
    int contradiction() {
        return contradiction;
    }

    /** The facts that {@code fact} rests on, itself included. */
    BitSet proof(int fact) {
        BitSet facts = new BitSet(causes.length);
        gather(fact, facts);
        graph.board.meter.charge(20L * facts.cardinality());
        return facts;
    }

    List<Reason.Link> links(BitSet facts) {
        return Arrays.stream(order, 0, count)
                .filter(facts::get)
                .mapToObj(this::link)
                .toList();
    }

    private Reason.Link link(int fact) {
        Mark mark = graph.mark(fact / 2);
        boolean holds = fact % 2 == 1;
        if (fact == order[0]) {
            return Reason.Link.assumed(mark, holds);
        }
        int cause = causes[fact] - 1;
        return holds ? Reason.Link.forced(mark, graph.house(cause)) : Reason.Link.ruledOut(mark, graph.mark(cause));
    }

    private void gather(int fact, BitSet facts) {
        if (facts.get(fact)) {
            return;
        }
        facts.set(fact);
        if (fact == order[0]) {
            return;
        }
        if (fact % 2 == 0) {
            gather(fact(causes[fact] - 1, true), facts);
            return;
        }
        for (int other : graph.members[causes[fact] - 1]) {
            if (other != fact / 2) {
                gather(fact(other, false), facts);
            }
        }
    }

    /** True candidates are followed up before false ones, as the scale does. */
    private void follow() {
        boolean[] ruledOut = new boolean[graph.size()];
        int[] next = {0, 0};
        while (contradiction == NONE) {
            int holds = skipTo(next, 1) ? 1 : 0;
            if (holds == 0 && !skipTo(next, 0)) {
                return;
            }
            int candidate = order[next[holds]++] / 2;
            int[] groups = graph.groups[candidate];
            for (int at = reach == Reach.ONE_DIGIT ? 1 : 0; at < groups.length; at++) {
                if (holds == 1) {
                    ruleOutRivals(candidate, groups[at]);
                } else {
                    forceLast(candidate, groups[at], ruledOut);
                }
            }
            ruledOut[candidate] |= holds == 0 && reach != Reach.STATIC;
        }
    }

    private boolean skipTo(int[] next, int holds) {
        while (next[holds] < count && order[next[holds]] % 2 != holds) {
            next[holds]++;
        }
        return next[holds] < count;
    }

    private void ruleOutRivals(int candidate, int group) {
        for (int rival : graph.members[group]) {
            if (rival != candidate) {
                add(fact(rival, false), candidate);
            }
        }
    }

    private void forceLast(int candidate, int group, boolean[] ruledOut) {
        int last = NONE;
        for (int other : graph.members[group]) {
            if (other != candidate && !ruledOut[other]) {
                if (last != NONE) {
                    return;
                }
                last = other;
            }
        }
        if (last != NONE) {
            add(fact(last, true), group);
        }
    }

    private void add(int fact, int cause) {
        if (!has(fact) && contradiction == NONE) {
            causes[fact] = cause + 1;
            order[count++] = fact;
            contradiction = has(fact ^ 1) ? fact : NONE;
        }
    }
}
