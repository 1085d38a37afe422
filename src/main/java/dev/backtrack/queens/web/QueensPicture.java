package dev.backtrack.queens.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.backtrack.drawing.Svg;
import dev.backtrack.http.reply.Reply;
import dev.backtrack.queens.Page;
import dev.backtrack.queens.print.BoardDrawing;
import dev.backtrack.search.OutOfTimeException;
import java.io.IOException;
import java.io.OutputStream;

/** The boards of a page, as a picture. */
record QueensPicture(int n, Page page) implements Reply.AsSvg {
    QueensPicture {
        if (page.cutShort()) {
            // A picture has no room to say that it is partial, and an empty one would read as "no solution".
            throw new OutOfTimeException();
        }
    }

    @Override
    public void writeSvg(OutputStream out) throws IOException {
        out.write(Svg.of(BoardDrawing.of(page.boards()), n + " queens").getBytes(UTF_8));
    }
}
