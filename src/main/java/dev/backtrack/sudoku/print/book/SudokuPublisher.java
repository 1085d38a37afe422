package dev.backtrack.sudoku.print.book;

import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.search.Budget;
import dev.backtrack.sudoku.generate.Generated;
import dev.backtrack.sudoku.generate.SudokuGenerator;
import java.util.List;

/** Generates a book's puzzles on all cores, and prints it. */
public final class SudokuPublisher {
    private static final int HEAP_FOR_FONT = 3 << 20;

    /** A puzzle and its answer, as PDFBox holds them until the document is saved. */
    private static final int HEAP_PER_PUZZLE = 20_000;

    private static final int HEAP_PER_CELL = 60;
    private static final int WORK_PER_PAGE = 3_000_000;

    private final SudokuGenerator generator;

    public SudokuPublisher(SudokuGenerator generator) {
        this.generator = generator;
    }

    /** The book as a PDF. */
    public byte[] print(BookPlan plan, Budget budget) {
        List<Generated> puzzles = generator.generateDistinct(plan.seed(), plan.count(), plan.recipe(), budget);
        if (puzzles.size() < plan.count()) {
            throw ErrorCode.UNSUPPORTED.because(
                    "only " + puzzles.size() + " different puzzles of this kind were found; lower count");
        }
        Book book = new Book(puzzles, plan.recipe().variant(), plan.title(), plan.paper(), plan.perPage());
        long cells = puzzles.get(0).solution().cellCount();
        return budget.run(meter -> {
            meter.reserveHeap(HEAP_FOR_FONT + plan.count() * (HEAP_PER_PUZZLE + HEAP_PER_CELL * cells));
            return book.print(() -> meter.charge(WORK_PER_PAGE));
        });
    }
}
