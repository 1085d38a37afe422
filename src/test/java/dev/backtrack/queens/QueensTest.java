package dev.backtrack.queens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.backtrack.Samples;
import dev.backtrack.search.Budget;
import dev.backtrack.search.Search;
import dev.backtrack.search.Shard;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueensTest {
    /** OEIS A000170 and A002562. */
    private static final long[] TOTAL = {0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184};

    private static final long[] DISTINCT = {0, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233};

    private final QueensLister lister = new QueensLister();
    private final QueensCounter counter = new QueensCounter();

    private static List<Integer> columns(Board board) {
        return IntStream.range(0, board.size()).mapToObj(board::column).toList();
    }

    private static boolean isPeaceful(Board board) {
        int n = board.size();
        BitSet lines = new BitSet();
        for (int row = 0; row < n; row++) {
            int column = Objects.checkIndex(board.column(row), n);
            lines.set(column);
            lines.set(n + row + column);
            lines.set(4 * n + row - column);
        }
        return lines.cardinality() == 3 * n;
    }

    private List<Board> all(Query query) {
        return lister.page(query, null, 100_000, Samples.meter()).boards();
    }

    @Test
    void theJoinAgreesWithThePlainSearchAndThePublishedTotals() {
        for (int n = 1; n < TOTAL.length; n++) {
            assertThat(counter.count(new Query(n, false), Shard.WHOLE, Samples.budget(2)))
                    .isEqualTo(TOTAL[n]);
        }
        for (int n = 1; n < DISTINCT.length; n++) {
            assertThat(new Search(new RowTree(n), Samples.meter()).count(Long.MAX_VALUE))
                    .isEqualTo(TOTAL[n]);
            assertThat(counter.count(new Query(n, true), Shard.WHOLE, Samples.budget(2)))
                    .isEqualTo(DISTINCT[n]);
            assertThat(all(new Query(n, true))).hasSize((int) DISTINCT[n]);
        }
    }

    @Test
    void halvesThatOverflowTheirBufferCountTheSame() {
        long whole = new Join(18, Samples.meter()).count(0x15555, 0, 0x2AAAA);
        assertThat(new Join(18, 1000, Samples.meter()).count(0x15555, 0, 0x2AAAA))
                .isEqualTo(whole)
                .isPositive();
    }

    @Property(tries = 40, seed = "1")
    void shardsAddUp(
            @ForAll @IntRange(min = 1, max = 11) int n,
            @ForAll @IntRange(min = 1, max = 40) int shards,
            @ForAll boolean distinct) {
        long sum = IntStream.range(0, shards)
                .mapToLong(index ->
                        counter.count(new Query(n, distinct), new Shard(index, shards), Samples.budget(1 + index % 2)))
                .sum();
        assertThat(sum).isEqualTo((distinct ? DISTINCT : TOTAL)[n]);
    }

    @Property(tries = 40, seed = "2")
    void pagesJoinUpEvenWhenTheDeadlineCutsThem(
            @ForAll @IntRange(min = 4, max = 11) int n,
            @ForAll @IntRange(min = 1, max = 900) int limit,
            @ForAll boolean distinct) {
        Query query = new Query(n, distinct);
        List<Board> paged = new ArrayList<>();
        String cursor = null;
        do {
            Page page = lister.page(query, cursor, limit, Samples.spentMeter());
            paged.addAll(page.boards());
            cursor = page.next();
        } while (cursor != null);
        assertThat(paged)
                .map(QueensTest::columns)
                .isEqualTo(all(query).stream().map(QueensTest::columns).toList());
    }

    @Test
    void everyBoardUpTo64GivesItsPagesWithLittleWork() {
        for (int n = 21; n <= 64; n++) {
            Query query = new Query(n, false);
            Budget budget = Budget.of(Duration.ofMinutes(1));
            Page first = budget.run(meter -> lister.page(query, null, 1000, meter));
            Page second = lister.page(query, first.next(), 50, Samples.meter());
            assertThat(Stream.concat(first.boards().stream(), second.boards().stream()))
                    .allMatch(QueensTest::isPeaceful)
                    .map(QueensTest::columns)
                    .hasSize(1050)
                    .doesNotHaveDuplicates();
            assertThat(budget.nodes()).as("nodes for n=" + n).isLessThan(200_000);
        }
    }

    @Test
    void theConstructionWorksForEverySize() {
        IntStream.concat(IntStream.range(4, 3000), IntStream.rangeClosed(999_995, 1_000_000))
                .forEach(n ->
                        assertThat(Construction.boardAndMirror(n)).as("n=" + n).allMatch(QueensTest::isPeaceful));
    }

    @Property(tries = 200, seed = "3")
    void completionFindsExactlyTheBoardsThatFit(@ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int n) {
        Random random = new Random(seed);
        Supplier<Square> square = () -> new Square(1 + random.nextInt(n), 1 + random.nextInt(n));
        PartialBoard position = new PartialBoard(
                n,
                Stream.generate(square).limit(random.nextInt(3)).toList(),
                Stream.generate(square).limit(random.nextInt(2 * n)).toList());
        List<List<Integer>> fitting = all(new Query(n, false)).stream()
                .filter(board -> position.queens().stream()
                        .allMatch(queen -> board.column(queen.row() - 1) == queen.column() - 1))
                .filter(board -> position.blocked().stream()
                        .noneMatch(cell -> board.column(cell.row() - 1) == cell.column() - 1))
                .map(QueensTest::columns)
                .toList();
        assertThat(new QueensSolver().solve(position, 1000, Samples.meter()).solutions())
                .map(QueensTest::columns)
                .containsExactlyInAnyOrderElementsOf(fitting);
    }

    @Test
    void refusesEveryDamagedOrForeignCursor() {
        Query query = new Query(10, false);
        String cursor = lister.page(query, null, 5, Samples.meter()).next();
        for (int at = 0; at < cursor.length(); at++) {
            assertThat(Cursor.read(query, cursor.substring(0, at))).isEmpty();
            assertThat(Cursor.read(
                            query,
                            cursor.substring(0, at)
                                    + (cursor.charAt(at) == 'A' ? 'B' : 'A')
                                    + cursor.substring(at + 1)))
                    .isEmpty();
        }
        assertThat(Cursor.read(new Query(11, false), cursor)).isEmpty();
        assertThat(Cursor.read(new Query(10, true), cursor)).isEmpty();
        assertThatThrownBy(() -> lister.page(query, Cursor.write(query, new int[] {0, 9}), 1, Samples.meter()))
                .hasMessageContaining("cursor is damaged");
    }

    /** Users keep cursors, so these lines must never change. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            12, false, AQACBAECAwABAAAAAEfhSi4, AQEFBgACAQAAAAAAAEwO7yU
            20, false, AQAAAAABAwIDAwADAgABAQAAAAAA0JFK6g, AQAAAAAEAAQDAgIEAAEBAQAAAAAAgD5w_A
            13, true, AQAABQIDAAAAAQAAAACwSlqY, AQAFAgUCAAACAAEAAAA8Ydjv
            21, false, AQAAAAAAAAACAQIBAAEAAAAAAAAAACWXYpE, AQAAAAAAAAEEAAACAQAAAAAAAAAAADRYrKk
            64, false, AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAAgAAAAABAAAAAAAAAADUVxix, AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQADAgACAgIAAQAAAAAAAAAAN-7H
            """)
    void aCursorAlwaysGivesTheSamePage(int n, boolean distinct, String cursor, String next) {
        assertThat(lister.page(new Query(n, distinct), null, 100, Samples.meter())
                        .next())
                .isEqualTo(cursor);
        assertThat(lister.page(new Query(n, distinct), cursor, 1000, Samples.meter())
                        .next())
                .isEqualTo(next);
    }
}
