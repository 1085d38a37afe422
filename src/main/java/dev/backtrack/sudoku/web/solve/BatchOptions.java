package dev.backtrack.sudoku.web.solve;

import dev.backtrack.http.route.Format;
import dev.backtrack.sudoku.web.columns.ExtraColumn;
import java.util.List;

/** What the client wants in each record of a solved batch. */
record BatchOptions(Format format, boolean rated, List<ExtraColumn> included) {
    boolean needsRating() {
        return rated
                || included.contains(ExtraColumn.TECHNIQUE)
                || included.contains(ExtraColumn.RATING_IS_LOWER_BOUND);
    }

    /** CSV has room for one solution, and JSON shows a second as well. */
    int solutionLimit() {
        return format == Format.CSV ? 1 : 2;
    }
}
