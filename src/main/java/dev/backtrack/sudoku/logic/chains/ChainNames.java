package dev.backtrack.sudoku.logic.chains;

import static java.util.Objects.requireNonNull;

import dev.backtrack.sudoku.grid.House;
import dev.backtrack.sudoku.logic.step.Mark;
import dev.backtrack.sudoku.logic.step.Reason;
import dev.backtrack.sudoku.logic.step.Technique;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The names that players have for some short chains. */
final class ChainNames {
    private ChainNames() {}

    static Technique of(Technique general, List<Reason.Link> links) {
        if (general == Technique.X_CHAIN && links.size() == 6) {
            Set<House.Kind> kinds = EnumSet.of(
                    requireNonNull(links.get(2).house()).kind(),
                    requireNonNull(links.get(4).house()).kind());
            if (kinds.equals(Set.of(House.Kind.ROW, House.Kind.COLUMN))) {
                return Technique.TWO_STRING_KITE;
            }
            Mark one = links.get(2).mark();
            Mark other = links.get(3).mark();
            boolean level = kinds.equals(Set.of(House.Kind.ROW))
                    ? one.column() == other.column()
                    : kinds.equals(Set.of(House.Kind.COLUMN)) && one.row() == other.row();
            return level ? Technique.SKYSCRAPER : general;
        }
        boolean pairAtEachEnd = links.size() == 8
                && links.get(2).house() == null
                && links.get(6).house() == null;
        return pairAtEachEnd
                        && links.get(4).house() != null
                        && Stream.of(1, 6)
                                .allMatch(at -> links.get(at).mark().digit()
                                        == links.get(0).mark().digit())
                        && Stream.of(3, 5)
                                .allMatch(at -> links.get(at).mark().digit()
                                        == links.get(2).mark().digit())
                ? Technique.W_WING
                : general;
    }
}
