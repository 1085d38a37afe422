package dev.backtrack.queens.count;

import static dev.backtrack.queens.Boards.all;
import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.Samples;
import dev.backtrack.queens.Query;
import dev.backtrack.queens.RowTree;
import dev.backtrack.search.Search;
import dev.backtrack.search.Shard;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class QueensCounterTest {
    /** OEIS A000170 and A002562. */
    private static final long[] TOTAL = {0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184};

    private static final long[] DISTINCT = {0, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233};

    private final QueensCounter counter = new QueensCounter();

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
        long whole = new HalfBoardJoin(18, Samples.meter()).count(0x15555, 0, 0x2AAAA);
        assertThat(new HalfBoardJoin(18, 1000, Samples.meter()).count(0x15555, 0, 0x2AAAA))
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
}
