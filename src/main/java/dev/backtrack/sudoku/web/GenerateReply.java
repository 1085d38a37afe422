package dev.backtrack.sudoku.web;

import dev.backtrack.search.Status;
import dev.backtrack.sudoku.format.Alphabet;
import dev.backtrack.sudoku.format.GridText;
import dev.backtrack.sudoku.generate.Generated;
import dev.backtrack.sudoku.grid.Grid;

record GenerateReply(Status status, Rows puzzle, Rows solution, int clues, String seed) {
    static final String CSV_HEADER = "seed,puzzle,solution,clues\n";

    static GenerateReply of(Generated made) {
        Grid givens = made.puzzle().givens();
        return new GenerateReply(Status.OK, new Rows(givens), new Rows(made.solution()), givens.clues(), made.seed());
    }

    String[] csvCells() {
        return new String[] {
            Csv.inert(seed),
            GridText.line(puzzle.grid(), Alphabet.NUMBERS),
            GridText.line(solution.grid(), Alphabet.NUMBERS),
            String.valueOf(clues)
        };
    }
}
