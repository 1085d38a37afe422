package dev.backtrack.sudoku.generate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.Samples;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The seeds of modern variants and of killers with a level. Users keep seeds, so these lines must never change. */
class VariantSeedsTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/variant-seeds.csv", numLinesToSkip = 1)
    void aSeedAlwaysGivesTheSamePuzzle(
            String seed,
            int size,
            Variant variant,
            Level level,
            Symmetry symmetry,
            double rating,
            String fingerprint,
            String constraints) {
        Generated made = Samples.GENERATOR.generate(seed, new Recipe(size, variant, level, symmetry), Samples.meter());

        assertThat(SudokuGeneratorTest.fingerprint(made)).isEqualTo(fingerprint);
        assertThat(hashOfConstraints(made)).isEqualTo(constraints);
        assertThat(made.rating().value()).isEqualTo(rating);
    }

    /** It covers what a reply says of each constraint, and no name of a class or field, which may change. */
    static String hashOfConstraints(Generated made) {
        String all = made.puzzle().rules().constraints().stream()
                .map(rule -> rule.type() + " " + rule.cells() + " " + rule.value() + " " + rule.digits())
                .collect(joining("; "));
        return Integer.toHexString(all.hashCode());
    }
}
