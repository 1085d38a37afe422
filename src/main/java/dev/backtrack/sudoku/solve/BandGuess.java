package dev.backtrack.sudoku.solve;

/**
 * Chooses where to branch in a {@link BandFrame}. A guess is a digit, from 0, and a spot, packed in an int under its
 * score so that the best one is simply the largest.
 *
 * <p>A cell scores for its unsolved peers, and for each dead end that it had a part in. The same few cells keep failing
 * in a hard puzzle, and guessing there first saves a sixth of the nodes. Counting only the peers that share a candidate
 * would save another twentieth, but costs more than that.
 */
final class BandGuess {
    /** A dead end counts as much as this many unsolved peers. */
    private static final int PEERS_PER_FAILURE = 2;

    /** By spot: the dead ends that the cell had a part in. In a very long search they wrap around, which does no harm. */
    private final char[] failures = new char[Bands.SPOTS];

    /** Blames a dead end on the cell that was guessed, and on those that had just been left with one candidate. */
    void blame(long[] deadEnd, int guessedSpot) {
        failures[guessedSpot]++;
        for (int half = 0; half < 2; half++) {
            for (long rest = deadEnd[BandFrame.SINGLE + half]; rest != 0; rest &= rest - 1) {
                failures[64 * half + Long.numberOfTrailingZeros(rest)]++;
            }
        }
    }

    static int digit(int guess) {
        return (guess >> 7) & 15;
    }

    static int spot(int guess) {
        return guess & 127;
    }

    /** Prefers a cell with two candidates, then a digit with two places in a row, and then any cell. */
    int choose(long[] frame) {
        long top = pairs(frame, 0);
        long bottom = pairs(frame, 1);
        if ((top | bottom) != 0) {
            return busiestCell(frame, top, bottom);
        }
        int guess = busiestPairOfPlaces(frame);
        return guess != 0 ? guess : busiestCell(frame, frame[BandFrame.UNSOLVED], frame[BandFrame.UNSOLVED + 1]);
    }

    private static long pairs(long[] frame, int half) {
        long once = 0;
        long twice = 0;
        long thrice = 0;
        for (int digit = 0; digit < 9; digit++) {
            long cells = frame[2 * digit + half];
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
        return twice & ~thrice;
    }

    /** The guess at the lowest candidate of the cell with the best score, among some cells. */
    private int busiestCell(long[] frame, long top, long bottom) {
        int spot = spot(max(busiest(frame, top, 0), busiest(frame, bottom, 64)));
        int candidates = 0;
        for (int digit = 0; digit < 9; digit++) {
            candidates |= (int) ((frame[2 * digit + spot / 64] >>> spot) & 1) << digit;
        }
        return pack(0, Integer.numberOfTrailingZeros(candidates), spot);
    }

    private int busiest(long[] frame, long cells, int firstSpot) {
        int best = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int spot = firstSpot + Long.numberOfTrailingZeros(rest);
            int peers = Bands.countPeers(frame[BandFrame.UNSOLVED], frame[BandFrame.UNSOLVED + 1], spot);
            best = max(best, pack(peers + PEERS_PER_FAILURE * failures[spot], 0, spot));
        }
        return best;
    }

    private static int busiestPairOfPlaces(long[] frame) {
        int best = 0;
        for (int digit = 0; digit < 9; digit++) {
            long top = frame[2 * digit];
            long bottom = frame[2 * digit + 1];
            for (int row = 0; row < 9; row++) {
                int start = Bands.spotOf(9 * row);
                int places = (int) ((row < 6 ? top : bottom) >>> start) & 511;
                if (Integer.bitCount(places) == 2) {
                    int first = start + Integer.numberOfTrailingZeros(places);
                    int second = start + 31 - Integer.numberOfLeadingZeros(places);
                    int score = Bands.countPeers(top, bottom, first) * Bands.countPeers(top, bottom, second);
                    best = max(best, pack(score, digit, first));
                }
            }
        }
        return best;
    }

    private static int pack(int score, int digit, int spot) {
        return score << 11 | digit << 7 | spot;
    }

    /** The JIT may compile Math.max to a jump, which here would be mispredicted. */
    private static int max(int a, int b) {
        return a - ((a - b) & ((a - b) >> 31));
    }
}
