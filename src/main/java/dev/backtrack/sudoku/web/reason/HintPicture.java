package dev.backtrack.sudoku.web.reason;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.backtrack.drawing.Drawing;
import dev.backtrack.drawing.Svg;
import dev.backtrack.http.reply.Reply;
import dev.backtrack.search.Budget;
import dev.backtrack.search.Status;
import dev.backtrack.sudoku.format.puzzle.Submission;
import dev.backtrack.sudoku.print.HintDrawing;
import dev.backtrack.sudoku.tutor.Hint;
import dev.backtrack.sudoku.tutor.Judged;
import java.io.IOException;
import java.io.OutputStream;

/** A hint as a picture. {@code words} are what it says, for a screen reader. */
record HintPicture(Status status, Drawing drawing, String words) implements Reply.WithVerdict, Reply.AsSvg {
    static HintPicture of(Submission sent, Judged<Hint> hint, Budget budget) {
        return new HintPicture(hint.status(), HintDrawing.of(sent, hint, budget), HintDrawing.wordsOf(hint));
    }

    @Override
    public void writeSvg(OutputStream out) throws IOException {
        out.write(Svg.of(drawing, "Sudoku hint: " + words).getBytes(UTF_8));
    }
}
