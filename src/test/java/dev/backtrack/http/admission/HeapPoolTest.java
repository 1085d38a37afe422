package dev.backtrack.http.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.refusal.RefusalException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HeapPoolTest {
    private final HeapPool pool = new HeapPool(1600, 100);

    @Test
    void largeLoansLeaveAQuarterToSmallOnes() {
        assertThat(pool.tryToTake(1200, 0)).isTrue();
        assertThat(pool.tryToTake(101, 0)).isFalse();
        assertThat(Stream.generate(() -> pool.tryToTake(100, 0)).limit(5))
                .containsExactly(true, true, true, true, false);
    }

    @Test
    void aLoanLargerThanThePoolIsMadeWhenItIsIdle() {
        assertThat(pool.tryToTake(1, 0)).isTrue();
        assertThat(pool.tryToTakeWaitingBriefly(3000)).isFalse();
        pool.giveBack(1);
        assertThat(pool.tryToTakeWaitingBriefly(3000)).isTrue();
    }

    @Test
    void aLoanThatCouldNeverBeMadeIsTooLarge() {
        assertThatThrownBy(() -> pool.tryToTake(3000, 201))
                .isInstanceOfSatisfying(
                        RefusalException.class, e -> assertThat(e.code()).isEqualTo(ErrorCode.TOO_LARGE));
    }
}
