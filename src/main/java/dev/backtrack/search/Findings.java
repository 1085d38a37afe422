package dev.backtrack.search;

import java.util.List;

/**
 * The first solutions of a search, and what they prove.
 *
 * @param found up to one more than {@code limit}: that one shows that the rest are not all
 */
public record Findings<T>(List<T> found, int limit) {
    public List<T> solutions() {
        return complete() ? found : found.subList(0, limit);
    }

    /** Whether no other solution exists. */
    public boolean complete() {
        return found.size() <= limit;
    }

    public Status status() {
        return Status.of(found.size(), complete() ? Step.EXHAUSTED : Step.FOUND).orElseThrow();
    }
}
