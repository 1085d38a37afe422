package dev.backtrack.sudoku.logic.patterns;

import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.board.Finder;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Reason;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pivot sees two cells with the candidates xz and yz. If the pivot is xy, one of the two is z; if it is xyz, one of
 * the three is.
 */
public record Wings(int pivotSize, Technique technique) implements Finder {
    @Override
    public @Nullable Deduction find(CandidateGrid board) {
        Deduction step = null;
        for (int pivot = 0; pivot < board.cellCount() && step == null; pivot++) {
            step = board.count(pivot) == pivotSize ? around(board, pivot) : null;
        }
        return step;
    }

    private @Nullable Deduction around(CandidateGrid board, int pivot) {
        int[] peers = board.geometry.peers[pivot];
        board.meter.charge(10L * peers.length);
        for (int first = 0; first < peers.length; first++) {
            for (int second = first + 1; second < peers.length && board.count(peers[first]) == 2; second++) {
                Deduction step =
                        board.count(peers[second]) == 2 ? wing(board, pivot, peers[first], peers[second]) : null;
                if (step != null) {
                    return step;
                }
            }
        }
        return null;
    }

    private @Nullable Deduction wing(CandidateGrid board, int pivot, int first, int second) {
        int shared = board.candidates(first) & board.candidates(second);
        int all = board.candidates(first) | board.candidates(second);
        if (!Digits.isSingle(shared) || board.candidates(pivot) != (pivotSize == 2 ? all ^ shared : all)) {
            return null;
        }
        List<Mark> marks = pivotSize == 2
                ? board.marksSeenBy(shared, first, second)
                : board.marksSeenBy(shared, pivot, first, second);
        return Deduction.removing(technique, board.named(pivot, first, second), marks, Reason.PLAIN);
    }
}
