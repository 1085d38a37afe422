package dev.backtrack.sudoku.grid;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.backtrack.refusal.InvalidPuzzleException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The constraints of a puzzle, as data: rows, columns, boxes or regions, and perhaps diagonals and cages. */
public final class Rules {
    private static final Map<Integer, Rules> CLASSIC = Box.USUAL_SIZES.stream()
            .collect(Collectors.toUnmodifiableMap(
                    size -> size, size -> boxes(Box.usualFor(size).orElseThrow())));

    private final int size;
    private final @Nullable Box box;
    private final int[] blocks;
    private final boolean diagonal;
    private final List<Cage> cages;
    private final List<House> houses = new ArrayList<>();
    private final boolean classic;
    private volatile int @Nullable [][] peers;

    private Rules(int size, @Nullable Box box, int[] blocks, boolean diagonal, List<Cage> cages) {
        this.size = size;
        this.box = box;
        this.blocks = blocks;
        this.diagonal = diagonal;
        this.cages = List.copyOf(cages);
        this.classic = box != null && Box.usualFor(size).equals(Optional.of(box)) && !diagonal && cages.isEmpty();
        addHouses(box == null ? House.Kind.REGION : House.Kind.BOX, size, cell -> blocks[cell]);
        addHouses(House.Kind.COLUMN, size, cell -> cell % size);
        addHouses(House.Kind.ROW, size, cell -> cell / size);
        if (diagonal) {
            houses.add(new House(House.Kind.DIAGONAL, 1, cellsWhere(cell -> cell / size == cell % size)));
            houses.add(new House(House.Kind.DIAGONAL, 2, cellsWhere(cell -> cell / size + cell % size == size - 1)));
        }
    }

    public static Rules classic(int size) {
        Rules rules = CLASSIC.get(size);
        if (rules == null) {
            throw new InvalidPuzzleException("a " + size + "x" + size + " grid has no usual boxes: use a size from "
                    + Box.USUAL_SIZES + ", or give boxHeight and boxWidth, or regions");
        }
        return rules;
    }

    /** Boxes of a chosen shape; a side that is null follows from the other. */
    public static Rules boxes(int size, @Nullable Integer height, @Nullable Integer width) {
        int high = height != null ? height : size / Math.max(1, requireNonNullElse(width, 0));
        int wide = width != null ? width : size / Math.max(1, high);
        if (high < 1 || (long) high * wide != size) {
            throw new InvalidPuzzleException("boxes with boxHeight " + high + " and boxWidth " + wide
                    + " do not tile a grid of size " + size + "; their product must be " + size);
        }
        return boxes(new Box(high, wide));
    }

    private static Rules boxes(Box box) {
        int size = box.size();
        return new Rules(
                size, box, IntStream.range(0, size * size).map(box::indexOf).toArray(), false, List.of());
    }

    /** Jigsaw rules, from the label of each cell's region. Regions are numbered in the order of their labels. */
    public static <T extends Comparable<T>> Rules regions(int size, List<T> labels) {
        List<T> distinct = List.copyOf(new TreeSet<>(labels));
        String misfits = distinct.stream()
                .filter(label -> Collections.frequency(labels, label) != size)
                .limit(3)
                .map(label -> "region " + label + " has " + Collections.frequency(labels, label) + " cells")
                .collect(joining(", "));
        if (!misfits.isEmpty()) {
            throw new InvalidPuzzleException(misfits + "; every region needs " + size);
        }
        return new Rules(size, null, labels.stream().mapToInt(distinct::indexOf).toArray(), false, List.of());
    }

    public Rules withDiagonals() {
        return new Rules(size, box, blocks, true, cages);
    }

    public Rules withCages(List<Cage> newCages) {
        int[] owners = new int[size * size];
        for (int number = 1; number <= newCages.size(); number++) {
            for (Cell cell : newCages.get(number - 1).cells()) {
                claim(owners, cell, number);
            }
        }
        return new Rules(size, box, blocks, diagonal, newCages);
    }

    public int size() {
        return size;
    }

    /** Empty for a jigsaw. */
    public Optional<Box> box() {
        return Optional.ofNullable(box);
    }

    /** The box or region that holds {@code cell}, from 0. */
    public int blockOf(int cell) {
        return blocks[cell];
    }

    public boolean diagonal() {
        return diagonal;
    }

    public List<Cage> cages() {
        return cages;
    }

    /** The boxes or regions, the columns, the rows, and then the diagonals, if any. */
    public List<House> houses() {
        return Collections.unmodifiableList(houses);
    }

    /** By cell: the other cells of its houses and its cage. Shared for speed, and not to be changed. */
    public int[][] peers() {
        int[][] known = peers;
        if (known == null) {
            known = findPeers();
            peers = known;
        }
        return known;
    }

    /** Whether these are the usual boxes and nothing more. */
    public boolean isClassic() {
        return classic;
    }

    private int[][] findPeers() {
        BitSet[] seen = Stream.generate(BitSet::new).limit((long) size * size).toArray(BitSet[]::new);
        Stream.concat(houses.stream().map(House::cells), cages.stream().map(cage -> cage.indexes(size)))
                .forEach(group -> {
                    for (int cell : group) {
                        for (int other : group) {
                            seen[cell].set(other, other != cell);
                        }
                    }
                });
        return Arrays.stream(seen).map(cells -> cells.stream().toArray()).toArray(int[][]::new);
    }

    private void claim(int[] owners, Cell cell, int cage) {
        if (Math.min(cell.row(), cell.column()) < 1 || Math.max(cell.row(), cell.column()) > size) {
            throw new InvalidPuzzleException("cage " + cage + " has a cell at row " + cell.row() + ", column "
                    + cell.column() + ", off the grid; rows and columns run from 1 to " + size);
        }
        int owner = owners[cell.index(size)];
        if (owner != 0) {
            throw new InvalidPuzzleException(
                    (owner == cage ? "cage " + cage + " repeats" : "cages " + owner + " and " + cage + " overlap at")
                            + " row " + cell.row() + ", column " + cell.column() + "; list each cell once");
        }
        owners[cell.index(size)] = cage;
    }

    private void addHouses(House.Kind kind, int count, IntUnaryOperator houseOfCell) {
        IntStream.range(0, count)
                .mapToObj(
                        index -> new House(kind, index + 1, cellsWhere(cell -> houseOfCell.applyAsInt(cell) == index)))
                .forEach(houses::add);
    }

    private int[] cellsWhere(IntPredicate test) {
        return IntStream.range(0, size * size).filter(test).toArray();
    }
}
