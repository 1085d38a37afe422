package dev.backtrack.sudoku.logic.variants;

import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.board.Finder;
import dev.backtrack.sudoku.logic.clues.Clues;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.RuleReason;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chains through houses, cages and constraints: a candidate goes if assuming it ends in a contradiction. Of those that
 * fail in the fewest rounds, the one with the shortest proof is taken.
 */
public record RuleChains(Clues clues, int mostRounds, int ceiling) implements Finder {
    private static final int PER_MOVE = 2;
    private static final int HIGHEST = 89;
    /** A longer sum of innies and outies would not be kept in mind during a chain. */
    private static final int MOST_BLANKS_OF_AREA = 4;

    @Override
    public @Nullable Deduction find(CandidateGrid board) {
        Probe probe = new Probe(
                board,
                Stream.concat(
                                clues.stated.stream().filter(clue -> clue.blanksOn(board) > 1),
                                clues.ofAreas().stream()
                                        .filter(clue -> clue.blanksOn(board) > 1
                                                && clue.blanksOn(board) <= MOST_BLANKS_OF_AREA))
                        .toList(),
                clues.cache());
        Mark best = null;
        int fewestRounds = mostRounds;
        int shortest = Integer.MAX_VALUE;
        for (int cell = 0; cell < board.cellCount(); cell++) {
            for (int rest = board.count(cell) > 1 ? board.candidates(cell) : 0; rest != 0; rest &= rest - 1) {
                if (probe.refutes(cell, rest & -rest, fewestRounds)) {
                    // Of two proofs that are alike, the one in a cell with fewer candidates gets further.
                    int length = new Refutation(probe, false).length() + board.count(cell);
                    if (probe.rounds < fewestRounds || length < shortest) {
                        best = board.mark(cell, Digits.lowest(rest));
                        fewestRounds = probe.rounds;
                        shortest = length;
                    }
                }
            }
        }
        return best == null ? null : step(best, probe);
    }

    private @Nullable Deduction step(Mark refuted, Probe probe) {
        probe.refutes(refuted.cell().index(probe.board.size), Digits.of(refuted.digit()), mostRounds);
        List<RuleReason.Inference> chain = new Refutation(probe, true).inferences();
        int rating = Math.min(HIGHEST, Technique.RULE_CHAIN.rating() + PER_MOVE * (chain.size() - 2));
        List<Cell> cells = chain.stream()
                .flatMap(inference -> inference.marks().stream())
                .map(Mark::cell)
                .distinct()
                .toList();
        return rating > ceiling
                ? null
                : new Deduction(
                        Technique.RULE_CHAIN, rating, cells, List.of(), List.of(refuted), new RuleReason.WhatIf(chain));
    }
}
