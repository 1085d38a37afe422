package dev.backtrack.sudoku.format.fpuzzles;

import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.refusal.RefusalException;
import tools.jackson.databind.JsonNode;

/** Refuses, by name, the formats besides f-puzzles in which setters share puzzles. */
public final class OtherFormats {
    private static final String EXPORT_ADVICE = "; export the puzzle as f-puzzles, and send that JSON or its long link";

    private OtherFormats() {}

    /** Refuses the JSON of Sudoku Maker and of SudokuPad. */
    public static void refuseIfRecognised(JsonNode json) {
        if (json.has("formatVersion") && json.path("puzzle").has("cells")) {
            throw ErrorCode.UNSUPPORTED.because(
                    "the puzzle is in Sudoku Maker's format, which is not read" + EXPORT_ADVICE);
        }
        if (json.path("cells").path(0).path(0).isObject()) {
            throw sudokuPad();
        }
    }

    static RefusalException sudokuPad() {
        return ErrorCode.UNSUPPORTED.because(
                "the puzzle is in SudokuPad's own format (scl or ctc), which is a drawing and states no rules"
                        + EXPORT_ADVICE);
    }

    static RefusalException shortLink() {
        return ErrorCode.UNSUPPORTED.because(
                "the link holds a short id and not the puzzle, and no link is ever fetched" + EXPORT_ADVICE);
    }
}
