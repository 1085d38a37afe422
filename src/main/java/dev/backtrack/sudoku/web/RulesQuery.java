package dev.backtrack.sudoku.web;

import dev.backtrack.http.Call;
import dev.backtrack.http.ErrorCode;
import dev.backtrack.sudoku.format.Alphabet;
import dev.backtrack.sudoku.format.PuzzleReader;
import dev.backtrack.sudoku.format.ReadOptions;
import dev.backtrack.sudoku.format.Submission;
import dev.backtrack.sudoku.grid.Grid;
import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import org.jspecify.annotations.Nullable;

/** What a text body cannot say itself. */
record RulesQuery(
        @Parameter(description = "Both long diagonals hold every digit once") @Nullable
        Boolean diagonal,

        @Parameter(description = "Rows in a box, if not the usual") @Min(1) @Max(Grid.MAX_SIZE) @Nullable
        Integer boxHeight,

        @Parameter(description = "Columns in a box, if not the usual") @Min(1) @Max(Grid.MAX_SIZE) @Nullable
        Integer boxWidth,

        @Parameter(description = "The symbols for 1 and up, as in 1-9A-G; needed only where several would fit")
        @Pattern(regexp = "^[0-9A-Za-z-]{3,50}$", message = ALPHABET)
        @Nullable
        String alphabet) {

    private static final String ALPHABET = "4 to 25 different letters or digits, or ranges of them, as in 1-9A-G";
    private static final RulesQuery NONE = new RulesQuery(null, null, null, null);

    ReadOptions options() {
        if (equals(NONE)) {
            return ReadOptions.CLASSIC;
        }
        Alphabet symbols = alphabet == null
                ? null
                : Alphabet.parse(alphabet)
                        .orElseThrow(() -> ErrorCode.INVALID_PARAMETER.because(
                                "alphabet must be " + ALPHABET + ", not '" + alphabet + "'"));
        return ReadOptions.of(Boolean.TRUE.equals(diagonal), boxHeight, boxWidth, symbols);
    }

    /** Reads the call's one puzzle, and sets aside the heap that working on it may take. */
    Submission read(Call call) {
        Submission sent = PuzzleReader.readOne(call.body(), options());
        reserveHeap(call, sent.puzzle().size());
        return sent;
    }

    /** A search keeps up to a frame for each cell, and an explanation a few steps; up to 9x9 that is next to nothing. */
    static void reserveHeap(Call call, int size) {
        if (size > 9) {
            call.reserveHeap(8_000L * size * size);
        }
    }
}
