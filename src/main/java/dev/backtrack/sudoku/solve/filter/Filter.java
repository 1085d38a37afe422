package dev.backtrack.sudoku.solve.filter;

/** Narrows the candidates of some cells by one rule. It runs again whenever one of them loses a candidate. */
abstract class Filter {
    final int[] cells;

    Filter(int[] cells) {
        this.cells = cells;
    }

    /**
     * Removes candidates. On a contradiction it raises some failure weight and returns false. Once every cell has a
     * single digit, its answer must be exact.
     */
    abstract boolean narrow(Propagation grid);

    /** About how many nanoseconds one run takes. */
    int cost() {
        return 6 * cells.length;
    }
}
