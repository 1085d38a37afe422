package dev.backtrack.search;

import java.util.List;

/**
 * The first solutions of a search, and what they prove.
 *
 * @param found may hold one solution more than {@code limit}, which proves that the list is not complete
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
        return Status.of(found.size(), complete() ? SearchOutcome.EXHAUSTED : SearchOutcome.FOUND)
                .orElseThrow();
    }
}
