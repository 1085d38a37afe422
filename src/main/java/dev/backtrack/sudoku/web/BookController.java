package dev.backtrack.sudoku.web;

import static java.util.Objects.requireNonNullElse;

import dev.backtrack.drawing.PdfFont;
import dev.backtrack.http.Call;
import dev.backtrack.http.ErrorCode;
import dev.backtrack.http.Format;
import dev.backtrack.http.Replies;
import dev.backtrack.sudoku.generate.Generated;
import dev.backtrack.sudoku.generate.Recipe;
import dev.backtrack.sudoku.generate.SudokuGenerator;
import dev.backtrack.sudoku.print.Book;
import dev.backtrack.sudoku.print.Paper;
import dev.backtrack.text.PlainText;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Many at once")
final class BookController {
    private static final int HEAP_FOR_FONT = 3 << 20;
    private static final int HEAP_PER_PUZZLE = 20_000;
    private static final int HEAP_PER_CELL = 60;
    private static final int WORK_PER_PAGE = 3_000_000;

    record BookQuery(
            @Schema(defaultValue = "12") @Min(1) @Max(500) @Nullable
            Integer count,

            @Parameter(description = "1, 2, 4 or 6") @Schema(defaultValue = "4") @Min(1) @Max(6) @Nullable
            Integer perPage,

            @Schema(defaultValue = "A4") @Nullable Paper paper,

            @Parameter(description = "In Latin, Greek or Cyrillic letters")
            @Pattern(regexp = "^[\\s\\S]{0,100}$", message = "a text of up to 100 characters")
            @Nullable
            String title) {}

    private final SudokuGenerator generator;

    BookController(SudokuGenerator generator) {
        this.generator = generator;
    }

    @GetMapping("/sudoku/book")
    @Operation(
            summary = "Print a book of puzzles",
            description = "Easiest first, with the answers at the back. The same seed gives the same book.")
    @Replies(formats = Format.PDF, onTimeout = "lower count")
    void printSudokuBook(@ParameterObject BookQuery book, @ParameterObject GenerateQuery query, Call call)
            throws IOException {
        if (query.isUnchanged(call.reply())) {
            return;
        }
        Recipe recipe = query.recipe();
        int count = requireNonNullElse(book.count(), 12);
        int perPage = requireNonNullElse(book.perPage(), 4);
        if (!Book.PER_PAGE.contains(perPage)) {
            throw ErrorCode.INVALID_PARAMETER.because("perPage must be one of 1, 2, 4, 6, not " + perPage);
        }
        String title = printable(
                "title",
                book.title() == null || book.title().isBlank()
                        ? "Sudoku"
                        : Normalizer.normalize(book.title(), Normalizer.Form.NFC));
        String seed = printable("seed", query.seedOrFresh());
        call.reserveHeap(
                HEAP_FOR_FONT + (long) count * (HEAP_PER_PUZZLE + HEAP_PER_CELL * recipe.size() * recipe.size()));
        List<Generated> puzzles = generator.generateDistinct(seed, count, recipe, call.workers());
        if (puzzles.size() < count) {
            throw ErrorCode.UNSUPPORTED.because(
                    "only " + puzzles.size() + " different puzzles of this kind were found; lower count");
        }
        Book layout = new Book(puzzles, title, requireNonNullElse(book.paper(), Paper.A4), perPage);
        byte[] pdf = call.compute(meter -> layout.print(() -> meter.charge(WORK_PER_PAGE)));
        call.reply().suggestFileName("sudoku.pdf");
        call.reply().send(out -> out.write(pdf));
    }

    private static String printable(String name, String text) {
        PdfFont.firstMissing(text).ifPresent(symbol -> {
            throw ErrorCode.INVALID_PARAMETER.because(String.format(
                    "%s has the character U+%04X %s, which the book's font lacks; use Latin, Greek or Cyrillic letters",
                    name, symbol, PlainText.quote(Character.toString(symbol))));
        });
        return text;
    }
}
