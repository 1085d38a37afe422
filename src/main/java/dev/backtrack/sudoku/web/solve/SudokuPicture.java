package dev.backtrack.sudoku.web.solve;

import dev.backtrack.drawing.Drawing;
import dev.backtrack.http.reply.Reply;

/** A posted puzzle, as a picture. */
record SudokuPicture(Drawing drawing) implements Reply.AsPicture {
    @Override
    public String pictureTitle() {
        return "Sudoku";
    }
}
