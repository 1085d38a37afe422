package dev.backtrack.sudoku.web.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.backtrack.drawing.Drawing;
import dev.backtrack.drawing.Svg;
import dev.backtrack.http.reply.Reply;
import java.io.IOException;
import java.io.OutputStream;

/** A posted puzzle, as a picture. */
record SudokuPicture(Drawing drawing) implements Reply.AsSvg {
    @Override
    public void writeSvg(OutputStream out) throws IOException {
        out.write(Svg.of(drawing, "Sudoku").getBytes(UTF_8));
    }
}
