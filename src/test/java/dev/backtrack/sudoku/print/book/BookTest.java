package dev.backtrack.sudoku.print.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.Samples;
import dev.backtrack.sudoku.generate.Generated;
import dev.backtrack.sudoku.generate.Variant;
import dev.backtrack.sudoku.print.Painted;
import dev.backtrack.sudoku.rules.Constraint;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;

class BookTest {
    @Test
    void aBookStatesTheRulesOfAllItsPuzzlesAtFullSizeAndKeepsCluesOnThePage() throws IOException {
        List<Generated> puzzles = Stream.of(
                        List.of("SANDWICH 11 12 13 14 15 16 17 18 19 =10", "ANTI_KNIGHT", "NEGATIVE_XV"),
                        List.of("X_SUM 91 81 71 61 51 41 31 21 11 =10", "ZIPPER 11 12 13", "LOCKOUT 21 22 23"))
                .map(rules ->
                        new Generated("a", Painted.puzzle(Samples.EMPTY, rules), Samples.grid(Samples.SOLUTION), null))
                .toList();
        byte[] pdf = new Book(puzzles, Variant.JIGSAW, "Title", Paper.A4, 2).print(() -> {});
        List<TextPosition> letters = new ArrayList<>();
        PDFTextStripper reader = new PDFTextStripper() {
            @Override
            protected void processTextPosition(TextPosition letter) {
                letters.add(letter);
                super.processTextPosition(letter);
            }
        };
        reader.setEndPage(1);

        try (PDDocument book = Loader.loadPDF(pdf)) {
            assertThat(reader.getText(book).replaceAll("\\s+", " "))
                    .contains(puzzles.stream()
                            .flatMap(made -> made.puzzle().rules().constraints().stream())
                            .map(Constraint::rule)
                            .toList())
                    .contains("Jigsaw")
                    .doesNotContain("Killer");
        }
        assertThat(letters).allMatch(letter -> letter.getX() >= 49 && letter.getEndX() <= Paper.A4.width - 49);
        assertThat(letters)
                .filteredOn(letter -> letter.getUnicode().equals("i"))
                .allMatch(letter -> letter.getTextMatrix().getScalingFactorX() > 8.9);
    }
}
