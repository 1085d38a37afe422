package dev.backtrack.queens;

import dev.backtrack.search.Meter;
import dev.backtrack.search.Search;
import dev.backtrack.search.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lists boards, from the start or from a cursor. A bad cursor is an {@link InvalidCursorException}. */
public final class QueensLister {
    /** Up to {@code limit} boards. When the budget ends, so does the page, and its cursor loses nothing. */
    public Page page(Query query, @Nullable String cursor, int limit, Meter meter) {
        if (query.n() > Query.MAX_SEARCH) {
            return new Page(constructed(query, cursor, limit), null, false, false);
        }
        BoardTree tree = query.tree();
        Search search = start(query, tree, cursor, meter);
        List<Board> boards = new ArrayList<>();
        Step step = search.next();
        for (; step == Step.FOUND && boards.size() < limit; step = search.next()) {
            boards.add(Board.copyOf(tree.board()));
        }
        String next = step == Step.EXHAUSTED ? null : Cursor.write(query, search.position());
        return new Page(boards, next, cursor == null && next == null, step == Step.STOPPED);
    }

    /**
     * Passes up to {@code limit} boards to {@code sink}, each valid only during the call.
     *
     * @throws OutOfTimeException if the budget ends first
     */
    public void stream(Query query, @Nullable String cursor, long limit, Meter meter, Consumer<Board> sink) {
        if (query.n() > Query.MAX_SEARCH) {
            constructed(query, cursor, limit).forEach(sink);
            return;
        }
        BoardTree tree = query.tree();
        Search search = start(query, tree, cursor, meter);
        int[] columns = tree.board();
        Board current = new Board(query.n(), row -> columns[row]);
        for (long sent = 0; sent < limit && search.findNext(); sent++) {
            sink.accept(current);
        }
    }

    private static Search start(Query query, BoardTree tree, @Nullable String cursor, Meter meter) {
        return cursor == null
                ? new Search(tree, meter)
                : Cursor.read(query, cursor)
                        .flatMap(position -> Search.resume(tree, meter, position))
                        .orElseThrow(InvalidCursorException::new);
    }

    private static List<Board> constructed(Query query, @Nullable String cursor, long limit) {
        if (cursor != null) {
            throw new InvalidCursorException();
        }
        return Construction.boardAndMirror(query.n()).stream().limit(limit).toList();
    }
}
