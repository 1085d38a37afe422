package dev.backtrack.sudoku.format.cells;

import dev.backtrack.sudoku.format.puzzle.CellTokens;
import dev.backtrack.sudoku.grid.Box;
import dev.backtrack.sudoku.grid.Grid;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the shape of the boxes from the frame that is drawn around a grid. */
final class FrameBoxes {
    private FrameBoxes() {}

    /**
     * The boxes that a frame draws, if they are not the usual ones. Bars divide the rows into stacks, and a gap in the
     * line numbers is a line between bands. Bars alone decide only where no box is square, and lines must agree.
     */
    static @Nullable Box of(List<TextRow> rows) {
        int size = rows.size();
        int stacks = rows.get(0).stacks();
        int height = 1;
        while (height < size && rows.get(height).line() <= rows.get(height - 1).line() + 1) {
            height++;
        }
        boolean agreed = height == stacks
                || ((height == 1 || height == size) && CellTokens.sizeOf(size) == 0 && size != Grid.MIN_SIZE);
        if (stacks < 2
                || stacks == size
                || size % stacks != 0
                || !agreed
                || rows.stream().anyMatch(row -> row.stacks() != stacks)) {
            return null;
        }
        Box drawn = new Box(stacks, size / stacks);
        return Box.usualFor(size).equals(Optional.of(drawn)) ? null : drawn;
    }
}
