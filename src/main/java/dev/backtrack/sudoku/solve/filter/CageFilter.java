package dev.backtrack.sudoku.solve.filter;

/**
 * Narrows cells of different digits by their <em>combinations</em>: the sets of digits that they may hold, such as
 * those that make a cage's sum. A cell keeps the digits that it could take in some combination. A digit that is in
 * every combination must be in the cage, and so is removed from every cell that sees all of its places there.
 */
final class CageFilter extends Filter {
    static final int MAX_COMBINATIONS = 600;

    private final int[] combinations;
    private final int[] open;
    private final int[] candidates;
    private final int[] supported;
    private final int[] trial;

    CageFilter(int[] cells, int[] combinations) {
        super(cells);
        this.combinations = combinations;
        open = new int[cells.length];
        candidates = new int[cells.length];
        supported = new int[cells.length];
        trial = new int[cells.length];
    }

    @Override
    int cost() {
        return 30 + (10 + combinations.length) * cells.length;
    }

    @Override
    boolean narrow(Propagation grid) {
        int placed = 0;
        int offered = 0;
        int count = 0;
        for (int cell : cells) {
            int own = grid.digits[cell];
            offered |= own;
            if ((own & (own - 1)) == 0) {
                placed |= own;
            } else {
                open[count] = cell;
                supported[count] = 0;
                candidates[count++] = own;
            }
        }
        int needed = -1;
        for (int combination : combinations) {
            if (((placed & ~combination) | (combination & ~offered)) == 0 && support(combination ^ placed, count)) {
                needed &= combination ^ placed;
            }
        }
        if (needed < 0) {
            return grid.fail(cells);
        }

        for (int at = 0; at < count; at++) {

            grid.keep(open[at], supported[at]);
        }
        for (; needed != 0 && count > 1; needed &= needed - 1) {
            if (!grid.confine(needed & -needed, cells)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Checks by naked and hidden singles whether the open cells can hold exactly these digits. If they can, it adds
     * what each cell may take to {@code supported}, and returns true.
     */
    private boolean support(int digits, int count) {
        int once = 0;
        int twice = 0;
        int taken = 0;
        int clash = 0;
        for (int at = 0; at < count; at++) {
            int own = candidates[at] & digits;
            int single = (own & (own - 1)) == 0 ? own : 0;
            clash |= (taken & single) | (own == 0 ? 1 : 0);
            taken |= single;
            twice |= once & own;
            once |= own;
            trial[at] = own;
        }
        if (once != digits || clash != 0) {
            return false;
        }
        for (int at = 0; at < count && (taken | (once & ~twice)) != 0; at++) {
            int own = trial[at];
            int hidden = own & ~twice;
            trial[at] = hidden != 0 ? hidden : (own & (own - 1)) == 0 ? own : own & ~taken;
            if (trial[at] == 0 || (hidden & (hidden - 1)) != 0) {
                return false;
            }
        }
        for (int at = 0; at < count; at++) {
            supported[at] |= trial[at];
        }
        return true;
    }
}
