package dev.backtrack.sudoku.web;

import dev.backtrack.http.reply.JsonLines;
import dev.backtrack.http.reply.ReplyStream;
import dev.backtrack.http.route.Format;
import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.refusal.InvalidPuzzleException;
import dev.backtrack.refusal.RefusalException;
import dev.backtrack.search.Findings;
import dev.backtrack.search.Meter;
import dev.backtrack.search.OutOfTimeException;
import dev.backtrack.search.Status;
import dev.backtrack.sudoku.format.Entry;
import dev.backtrack.sudoku.format.GridText;
import dev.backtrack.sudoku.format.PuzzleReader;
import dev.backtrack.sudoku.format.Submission;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.grid.Puzzle;
import dev.backtrack.sudoku.logic.Rating;
import dev.backtrack.sudoku.logic.SudokuReasoner;
import dev.backtrack.sudoku.solve.SudokuSolver;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Solves the entries of a batch and writes a record for each. An entry that fails does so alone. */
final class BatchWriter implements ReplyStream.ItemWriter<Entry> {
    private final SudokuSolver solver;
    /** Null unless ratings were asked for. */
    private final @Nullable SudokuReasoner reasoner;

    private final JsonLines json;
    private final OutputStream out;
    private final @Nullable Csv csv;

    BatchWriter(
            SudokuSolver solver, @Nullable SudokuReasoner reasoner, Format format, JsonLines json, OutputStream out) {
        this.json = json;
        this.solver = solver;
        this.reasoner = reasoner;
        this.out = out;
        this.csv = format == Format.CSV ? new Csv(out) : null;
    }

    static String header(Format format, boolean rated) {
        return format != Format.CSV
                ? ""
                : "line,puzzle,status,solution,error" + (rated ? ",rating,difficulty\n" : "\n");
    }

    @Override
    public void write(Entry entry, Meter meter) throws IOException {
        Submission submission = null;
        try {
            meter.charge(10L * entry.length());
            meter.reserveHeap(PuzzleReader.heapToRead(entry.length()));
            submission = entry.read();
            writeAnswer(entry.line(), submission, meter);
        } catch (InvalidPuzzleException e) {
            writeError(entry.line(), null, ErrorCode.INVALID_PUZZLE, e.reason());
        } catch (RefusalException e) {
            if (e.code() != ErrorCode.UNSUPPORTED) {
                throw e;
            }
            writeError(entry.line(), submission, e.code(), e.reason());
        } catch (OutOfTimeException e) {
            if (meter.budgetHasEnded()) {
                throw e;
            }
            writeError(entry.line(), submission, ErrorCode.TIMEOUT, "no answer was proved in time; raise timeoutMs");
        }
    }

    private void writeAnswer(long line, Submission submission, Meter meter) throws IOException {
        Puzzle puzzle = submission.puzzle();
        Findings<Grid> found = solver.solve(puzzle, csv == null ? 2 : 1, meter);
        Rating rating = reasoner != null && found.status() == Status.OK
                ? reasoner.rate(puzzle, found.solutions().get(0), meter)
                : null;
        if (csv == null) {
            json.write(BatchRecord.of(line, SolveReply.of(submission, found), rating), out);
        } else {
            String solution = found.solutions().isEmpty()
                    ? ""
                    : GridText.line(found.solutions().get(0), submission.alphabet());
            write(
                    csv,
                    rating,
                    String.valueOf(line),
                    givens(submission),
                    found.status().name(),
                    solution,
                    "");
        }
    }

    private void writeError(long line, @Nullable Submission submission, ErrorCode code, String detail)
            throws IOException {
        if (csv == null) {
            json.write(BatchRecord.failed(line, code, detail), out);
        } else {
            write(
                    csv,
                    null,
                    String.valueOf(line),
                    submission == null ? "" : givens(submission),
                    "",
                    "",
                    Csv.inert(code + ": " + detail));
        }
    }

    private void write(Csv table, @Nullable Rating rating, String... cells) throws IOException {
        if (reasoner == null) {
            table.write(cells);
        } else {
            table.writeRated(rating, cells);
        }
    }

    private static String givens(Submission submission) {
        return GridText.line(submission.puzzle().givens(), submission.alphabet());
    }
}
