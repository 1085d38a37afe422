package dev.backtrack.sudoku.rules;

import dev.backtrack.sudoku.grid.Cell;
import dev.backtrack.sudoku.grid.Digits;
import dev.backtrack.sudoku.grid.House;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a constraint posts itself to. It takes cells as people name them, and rules as predicates on digits. */
public final class ModelBuilder {
    /** Whether two digits may stand in two cells, in that order. */
    public interface Relation {
        boolean holds(int first, int second);
    }

    private final int size;
    private final Constraint source;
    private final List<House> houses;
    private final List<Primitive> primitives;

    ModelBuilder(int size, Constraint source, List<House> houses, List<Primitive> primitives) {
        this.size = size;
        this.source = source;
        this.houses = houses;
        this.primitives = primitives;
    }

    public int size() {
        return size;
    }

    /** As many cells as there are digits, which hold each once, under a name that explanations can use. */
    public void house(House.Kind kind, int number, List<Cell> cells) {
        if (houses.stream().noneMatch(house -> house.kind() == kind && house.number() == number)) {
            houses.add(new House(kind, number, sorted(cells)));
        }
    }

    public void allowed(List<Cell> cells, IntPredicate digits) {
        primitives.add(new Primitive.Allowed(source, sorted(cells), digitsWhere(digits)));
    }

    /** A cell that is listed twice cannot differ from itself, and so leaves no solution. */
    public void different(List<Cell> cells) {
        if (Set.copyOf(cells).size() < cells.size()) {
            allowed(cells, digit -> false);
        } else {
            primitives.add(new Primitive.Different(source, sorted(cells), false));
        }
    }

    /** Different digits, whose repeats are conflicts, and which add up to {@code total} unless that is null. */
    public void cage(List<Cell> cells, @Nullable Integer total) {
        int[] indexes = sorted(cells);
        primitives.add(new Primitive.Different(source, indexes, true));
        if (total != null) {
            int[] ones = new int[indexes.length];
            Arrays.fill(ones, 1);
            primitives.add(new Primitive.Sum(source, indexes, ones, total, true));
        }
    }

    public void pair(Cell first, Cell second, Relation relation) {
        if (first.equals(second)) {
            allowed(List.of(first), digit -> relation.holds(digit, digit));
            return;
        }
        int[] partners = IntStream.rangeClosed(1, size)
                .map(digit -> digitsWhere(other -> relation.holds(digit, other)))
                .toArray();
        primitives.add(new Primitive.Pair(source, first.index(size), second.index(size), partners));
    }

    /** The relation holds between each cell and the next. */
    public void successive(List<Cell> cells, Relation relation) {
        IntStream.range(1, cells.size()).forEach(at -> pair(cells.get(at - 1), cells.get(at), relation));
    }

    /** The cells, each times the factor for its place in the list, add up to {@code total}. A cell may be listed twice. */
    public void sum(List<Cell> cells, IntUnaryOperator factorOfPlace, int total) {
        Map<Integer, Integer> factors = new TreeMap<>();
        IntStream.range(0, cells.size())
                .forEach(at -> factors.merge(cells.get(at).index(size), factorOfPlace.applyAsInt(at), Integer::sum));
        factors.values().removeIf(factor -> factor == 0);
        primitives.add(new Primitive.Sum(
                source,
                factors.keySet().stream().mapToInt(cell -> cell).toArray(),
                factors.values().stream().mapToInt(factor -> factor).toArray(),
                total,
                false));
    }

    /** {@code narrowing} runs whenever one of the cells loses a candidate. */
    public void custom(List<Cell> cells, Primitive.Narrowing narrowing) {
        primitives.add(new Primitive.Custom(source, sorted(cells), narrowing));
    }

    private int[] sorted(List<Cell> cells) {
        int[] indexes = Cell.indexes(cells, size);
        Arrays.sort(indexes);
        return indexes;
    }

    private int digitsWhere(IntPredicate test) {
        return IntStream.rangeClosed(1, size).filter(test).map(Digits::of).sum();
    }
}
