package dev.backtrack.sudoku.solve.filter;

/** Narrows the candidates of some cells by one rule. It runs again whenever one of them loses a candidate. */
abstract class Filter {
    final int[] cells;

    Filter(int[] cells) {
        this.cells = cells;
    }

    /** False on a contradiction, which it has then blamed on something. With one digit in each cell, it is exact. */
    abstract boolean narrow(Propagation grid);

    /** About how many nanoseconds one run takes. */
    int cost() {
        return 6 * cells.length;
    }
}
