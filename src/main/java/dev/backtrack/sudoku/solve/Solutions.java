package dev.backtrack.sudoku.solve;

import dev.backtrack.search.Status;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Grid;
import java.util.List;

/**
 * What solving proved.
 *
 * @param grids up to the limit that was asked for
 * @param complete whether no other solution exists
 * @param differences where the first two solutions differ; empty unless there are two
 */
public record Solutions(Status status, List<Grid> grids, boolean complete, List<Cell> differences) {}
