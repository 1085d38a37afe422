package dev.backtrack.sudoku.solve.filter;

/** A relation between two cells: each keeps the digits that have a partner in the other. */
final class PairFilter extends Filter {
    private final int[] partners;

    PairFilter(int first, int second, int[] partners) {
        super(new int[] {first, second});
        this.partners = partners;
    }

    @Override
    boolean narrow(Propagation grid) {
        int second = grid.digits[cells[1]];
        int firstKept = 0;
        int secondKept = 0;
        for (int rest = grid.digits[cells[0]]; rest != 0; rest &= rest - 1) {
            int fitting = partners[Integer.numberOfTrailingZeros(rest)] & second;
            firstKept |= fitting == 0 ? 0 : rest & -rest;
            secondKept |= fitting;
        }
        return firstKept == 0 ? grid.fail(cells) : grid.keep(cells[0], firstKept) && grid.keep(cells[1], secondKept);
    }
}
