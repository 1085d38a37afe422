package dev.backtrack.sudoku.format;

import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.text.PlainText;
import tools.jackson.databind.JsonNode;

/** A puzzle as it was sent: with the alphabet it was written in, and whatever JSON fields came beside it. */
public final class Submission {
    private final Puzzle puzzle;
    private final Alphabet alphabet;
    private final JsonNode fields;

    Submission(Puzzle puzzle, Alphabet alphabet, JsonNode fields) {
        this.puzzle = puzzle;
        this.alphabet = alphabet;
        this.fields = fields;
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public Alphabet alphabet() {
        return alphabet;
    }

    /** The grid in the field {@code entries}; all blank if there is none. */
    public Grid entries() {
        if (!JsonPuzzle.isSet(fields, "entries")) {
            return Grid.empty(puzzle.size());
        }
        ReadOptions samePuzzle = ReadOptions.CLASSIC.withAlphabet(alphabet).withRules(size -> puzzle.rules());
        try {
            Puzzle read = JsonPuzzle.readGrid(fields.get("entries"), samePuzzle).puzzle();
            if (read.hasMarks()) {
                throw new InvalidPuzzleException("a cell holds several digits; send pencil marks as candidates");
            }
            return read.givens();
        } catch (InvalidPuzzleException e) {
            throw new InvalidPuzzleException("in entries, " + e.reason());
        }
    }

    /** The pencil marks in the field {@code candidates}, by cell; 0 where none are noted. */
    public int[] candidates() {
        int size = puzzle.size();
        if (!JsonPuzzle.isSet(fields, "candidates")) {
            return new int[size * size];
        }
        JsonNode rows = fields.get("candidates");
        if (!rows.isArray()
                || rows.size() != size
                || rows.valueStream().anyMatch(row -> !row.isArray() || row.size() != size)) {
            throw new InvalidPuzzleException("candidates must be " + size + " rows of " + size + " lists of digits");
        }
        return puzzle.givens()
                .cells()
                .map(cell -> marks(rows.get(cell / size).get(cell % size), Cell.at(cell, size)))
                .toArray();
    }

    private int marks(JsonNode list, Cell cell) {
        boolean digits = list.valueStream()
                .allMatch(mark -> JsonPuzzle.isInt(mark) && mark.asInt() >= 1 && mark.asInt() <= puzzle.size());
        if (!(list.isArray() || list.isNull()) || !digits) {
            throw new InvalidPuzzleException("in candidates, row " + cell.row() + ", column " + cell.column()
                    + " holds " + PlainText.quote(list.toString()) + "; expected a list of digits from 1 to "
                    + puzzle.size());
        }
        return list.valueStream().mapToInt(mark -> Digits.of(mark.asInt())).reduce(0, (a, b) -> a | b);
    }
}
