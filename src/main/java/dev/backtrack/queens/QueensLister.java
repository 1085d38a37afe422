package dev.backtrack.queens;

import dev.backtrack.search.Meter;
import dev.backtrack.search.Search;
import java.util.ArrayList;
import java.util.List;

/** Lists boards. */
public final class QueensLister {
    public List<int[]> all(int n, Meter meter) {
        RowTree tree = new RowTree(n);
        Search search = new Search(tree, meter);
        List<int[]> boards = new ArrayList<>();
        while (search.findNext()) {
            boards.add(tree.board().clone());
        }
        return boards;
    }
}
