package dev.backtrack.sudoku.logic;

import org.jspecify.annotations.Nullable;

/** Looks for one technique, or for one family, in the notes. It changes nothing. */
interface Finder {
    /** The easiest step that makes progress, or null if there is none. */
    @Nullable
    Deduction find(Notes notes);
}
