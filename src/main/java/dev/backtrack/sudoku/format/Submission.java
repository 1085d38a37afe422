package dev.backtrack.sudoku.format;

import dev.backtrack.sudoku.grid.Puzzle;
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

    /** A JSON field that came beside the puzzle; missing if there was none. */
    JsonNode field(String name) {
        return fields.path(name);
    }
}
