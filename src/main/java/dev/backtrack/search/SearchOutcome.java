package dev.backtrack.search;

/** Why a search handed control back. */
public enum SearchOutcome {
    FOUND,
    EXHAUSTED,
    /** The budget ended, so nothing is known about the rest of the tree. */
    STOPPED
}
