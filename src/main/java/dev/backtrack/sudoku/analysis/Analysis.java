package dev.backtrack.sudoku.analysis;

import dev.backtrack.search.Status;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.rules.Constraint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer to the question that a puzzle's status raises. */
public sealed interface Analysis {
    Status status();

    /**
     * One solution.
     *
     * @param redundant the givens of which each could go alone
     * @param canonical null for all but a classic 9x9
     */
    record Proper(List<Mark> redundant, @Nullable Grid canonical) implements Analysis {
        @Override
        public Status status() {
            return Status.OK;
        }
    }

    /**
     * Several solutions.
     *
     * @param candidates by cell, the {@link Digits} that it holds in some solution
     * @param additions placements that together leave one solution, and of which none can be spared
     */
    record Ambiguous(List<Integer> candidates, List<Mark> additions) implements Analysis {
        @Override
        public Status status() {
            return Status.MULTIPLE;
        }
    }

    /** No solution, though there would be one without any one of the suspects. */
    record Impossible(List<SuspectGiven> givens, List<SuspectRule> rules) implements Analysis {
        @Override
        public Status status() {
            return Status.NONE;
        }
    }

    /** Each of the {@code replacements}, in the given's place, gives exactly one solution. */
    record SuspectGiven(Mark given, List<Integer> replacements) {}

    /** Each of the {@code replacements}, as the rule's number, gives exactly one solution; null if it has no such number. */
    record SuspectRule(Constraint rule, @Nullable List<Integer> replacements) {}
}
