package dev.backtrack.queens.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.backtrack.queens.Board;
import dev.backtrack.queens.Query;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Writes boards as NDJSON or as text, fast enough for the millions in a stream. */
final class BoardWriter {
    private static final int BUFFER = 1 << 15;

    private final int n;
    private final Layout layout;
    private final boolean json;
    private final Consumer<ByteBuffer> out;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER);
    /** By column: a row with its queen there. Empty for the large boards, of which there are only two. */
    private final byte[][] pieces;

    private boolean first = true;

    BoardWriter(int n, Layout layout, boolean json, Consumer<ByteBuffer> out) {
        this.n = n;
        this.layout = layout;
        this.json = json;
        this.out = out;
        pieces = IntStream.range(0, n <= Query.MAX_SEARCH ? n : 0)
                .mapToObj(this::piece)
                .toArray(byte[][]::new);
    }

    void write(Board board) {
        if (json || (layout == Layout.BOARD && !first)) {
            buffer.put((byte) (json ? '[' : '\n'));
        }
        first = false;
        byte between = (byte) (json ? ',' : layout == Layout.BOARD ? '\n' : ' ');
        for (int row = 0; row < n; row++) {
            byte[] piece = pieces.length == 0 ? piece(board.column(row)) : pieces[board.column(row)];
            if (buffer.remaining() < piece.length + 3) {
                flush();
            }
            buffer.put(piece);
            if (row < n - 1 || json) {
                buffer.put(row < n - 1 ? between : (byte) ']');
            }
        }
        buffer.put((byte) '\n');
    }

    void flush() {
        out.accept(buffer.flip());
        buffer.clear();
    }

    private byte[] piece(int column) {
        return layout.piece(n, column, json).getBytes(UTF_8);
    }
}
