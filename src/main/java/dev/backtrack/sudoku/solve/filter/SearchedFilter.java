package dev.backtrack.sudoku.solve.filter;

/**
 * What an abandoned try has ruled out. Each step on its path is a guess that was unfinished, or one that had been
 * searched to the end. While a frame agrees with the unfinished guesses, the searched ones after them are excluded. So a
 * later try repeats no work, and finds no solution twice.
 */
final class SearchedFilter extends Filter {
    private final int[] digits;
    private final boolean[] searched;

    SearchedFilter(int[] cells, int[] digits, boolean[] searched) {
        super(cells);
        this.digits = digits;
        this.searched = searched;
    }

    @Override
    int cost() {
        return 20;
    }

    @Override
    boolean narrow(Propagation grid) {
        for (int step = 0; step < cells.length; step++) {
            if (searched[step]
                    ? !grid.keep(cells[step], ~digits[step])
                    : (grid.digits[cells[step]] & ~digits[step]) != 0) {
                return !searched[step];
            }
        }
        return true;
    }
}
