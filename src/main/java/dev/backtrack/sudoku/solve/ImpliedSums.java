package dev.backtrack.sudoku.solve;

import dev.backtrack.sudoku.grid.House;
import dev.backtrack.sudoku.grid.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The rule of 45. Whole houses have a known total, so the cages inside them leave a known sum for the remaining cells
 * (the innies), and the cages that cover them leave one for the cells that stick out (the outies).
 */
final class ImpliedSums {
    /** Longer sums of digits that may repeat rule out next to nothing. */
    private static final int LONGEST = 5;

    private final Rules rules;
    private final List<Sum> cages;
    private final Map<BitSet, Sum> implied = new LinkedHashMap<>();
    private final List<Sum> contradictions = new ArrayList<>();

    private ImpliedSums(Rules rules, List<Sum> cages) {
        this.rules = rules;
        this.cages = cages;
    }

    /** Looks at each house, and at each run of neighbouring rows or columns. */
    static List<Sum> of(Rules rules, List<Sum> cages) {
        ImpliedSums sums = new ImpliedSums(rules, cages);
        List<House> houses = rules.houses();
        for (int first = 0; first < houses.size() && !cages.isEmpty(); first++) {
            House.Kind kind = houses.get(first).kind();
            int end = kind == House.Kind.ROW || kind == House.Kind.COLUMN
                    ? first + rules.size() - houses.get(first).number()
                    : first;
            BitSet area = new BitSet();
            for (int last = first; last <= end; last++) {
                Arrays.stream(houses.get(last).cells()).forEach(area::set);
                sums.addFor(area, last - first + 1);
            }
        }
        return Stream.concat(sums.implied.values().stream(), sums.contradictions.stream())
                .toList();
    }

    private void addFor(BitSet area, int houses) {
        BitSet innies = (BitSet) area.clone();
        BitSet outies = new BitSet();
        long inner = (long) houses * rules.size() * (rules.size() + 1L) / 2;
        long crossing = 0;
        int caged = 0;
        for (Sum cage : cages) {
            int inside = 0;
            for (int cell : cage.cells) {
                inside += area.get(cell) ? 1 : 0;
            }
            caged += inside;
            inner -= inside == cage.cells.length ? cage.total : 0;
            crossing += inside > 0 && inside < cage.cells.length ? cage.total : 0;
            for (int at = 0; at < cage.cells.length && inside > 0; at++) {
                innies.set(cage.cells[at], inside < cage.cells.length && area.get(cage.cells[at]));
                outies.set(cage.cells[at], !area.get(cage.cells[at]));
            }
        }
        add(innies, inner);
        if (caged == area.cardinality()) {
            add(outies, crossing - inner);
        }
    }

    private void add(BitSet area, long total) {
        int count = area.cardinality();
        Sum known = implied.get(area);
        if (total < count || total > (long) count * rules.size() || (known != null && known.total != total)) {
            contradictions.add(new Sum(new int[] {0}, 0, true, rules.size()));
        } else if (known == null && count > 0 && count < rules.size()) {
            int[] cells = area.stream().toArray();
            boolean distinct = Arrays.stream(cells)
                    .allMatch(cell -> Arrays.stream(cells)
                            .allMatch(other -> other == cell || Arrays.binarySearch(rules.peers()[cell], other) >= 0));
            if (distinct || count <= LONGEST) {
                implied.put(area, new Sum(cells, (int) total, distinct, rules.size()));
            }
        }
    }
}
