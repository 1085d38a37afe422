package dev.backtrack.sudoku.generate;

import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.constraints.Cage;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.rules.Puzzle;
import dev.backtrack.sudoku.rules.Rules;
import dev.backtrack.sudoku.solve.SudokuSolver;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Cages a full grid. Each cell starts as a cage of its own, which plainly has one solution, and neighbours are merged
 * while that stays so. No search is ever asked which other solution it found, only whether there is one.
 */
final class Killer {
    private static final int LARGEST_CAGE = 5;
    private static final int WORK_PER_MODEL = 50_000;

    private final SudokuSolver solver;
    private final Rules boxes;
    private final Grid solution;
    private final Meter meter;
    /** By cell: its cage, named after one of its cells. */
    private int[] owners;

    Killer(SudokuSolver solver, Rules boxes, Grid solution, Meter meter) {
        this.solver = solver;
        this.boxes = boxes;
        this.solution = solution;
        this.meter = meter;
        owners = solution.cells().toArray();
    }

    /** Empty if more than a tenth of the cages are left with a single cell. */
    Optional<Puzzle> cage(Dice dice) {
        int size = boxes.size();
        for (int cell : dice.order(size * size)) {
            if (cellsOf(owners, cell).count() == 1) {
                dice.shuffled(Jigsaw.neighbours(cell, size).boxed().toList()).stream()
                        .map(other -> merged(cell, other))
                        .filter(merged -> isGood(merged, cell))
                        .findFirst()
                        .ifPresent(merged -> owners = merged);
            }
        }
        Puzzle puzzle = puzzle(owners);
        List<Cage> cages = puzzle.rules().constraints(Cage.class);
        return 10 * cages.stream().filter(cage -> cage.cells().size() == 1).count() > cages.size()
                ? Optional.empty()
                : Optional.of(puzzle);
    }

    private int[] merged(int single, int other) {
        int[] merged = owners.clone();
        merged[single] = owners[other];
        return merged;
    }

    private boolean isGood(int[] merged, int cell) {
        long cells = cellsOf(merged, cell).count();
        meter.charge(WORK_PER_MODEL);
        return cells <= LARGEST_CAGE
                && cellsOf(merged, cell).map(solution::digit).distinct().count() == cells
                && solver.count(puzzle(merged), 2, meter) == 1;
    }

    private IntStream cellsOf(int[] cages, int cell) {
        return solution.cells().filter(other -> cages[other] == cages[cell]);
    }

    private Puzzle puzzle(int[] cages) {
        Map<Integer, List<Integer>> members = solution.cells()
                .boxed()
                .collect(Collectors.groupingBy(cell -> cages[cell], LinkedHashMap::new, Collectors.toList()));
        return new Puzzle(
                Grid.empty(boxes.size()),
                boxes.with(members.values().stream()
                        .map(cells -> new Cage(
                                cells.stream().mapToInt(solution::digit).sum(),
                                Cell.all(cells.stream().mapToInt(cell -> cell), boxes.size())))
                        .toList()));
    }
}
