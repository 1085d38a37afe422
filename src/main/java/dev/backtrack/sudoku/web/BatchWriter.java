package dev.backtrack.sudoku.web;

import dev.backtrack.http.ErrorCode;
import dev.backtrack.http.Format;
import dev.backtrack.http.Json;
import dev.backtrack.http.Streaming;
import dev.backtrack.search.Findings;
import dev.backtrack.search.Meter;
import dev.backtrack.search.OutOfTimeException;
import dev.backtrack.sudoku.format.Entry;
import dev.backtrack.sudoku.format.GridText;
import dev.backtrack.sudoku.format.Submission;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.solve.SudokuSolver;
import dev.backtrack.text.InvalidPuzzleException;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Solves the entries of a batch and writes a record for each. An entry that fails does so alone. */
final class BatchWriter implements Streaming.ItemWriter<Entry> {
    private final SudokuSolver solver;
    private final OutputStream out;
    private final @Nullable Csv csv;

    BatchWriter(SudokuSolver solver, Format format, OutputStream out) {
        this.solver = solver;
        this.out = out;
        this.csv = format == Format.CSV ? new Csv(out) : null;
    }

    static String header(Format format) {
        return format == Format.CSV ? "line,puzzle,status,solution,error\n" : "";
    }

    @Override
    public void write(Entry entry, Meter meter) throws IOException {
        Submission submission = null;
        try {
            meter.charge(10L * entry.length());
            submission = entry.read();
            writeAnswer(entry.line(), submission, meter);
        } catch (InvalidPuzzleException e) {
            writeError(entry.line(), null, ErrorCode.INVALID_PUZZLE, e.reason());
        } catch (OutOfTimeException e) {
            if (meter.budgetHasEnded()) {
                throw e;
            }
            writeError(entry.line(), submission, ErrorCode.TIMEOUT, "no answer was proved in time; raise timeoutMs");
        }
    }

    private void writeAnswer(long line, Submission submission, Meter meter) throws IOException {
        Findings<Grid> found = solver.solve(submission.puzzle(), csv == null ? 2 : 1, meter);
        if (csv == null) {
            Json.writeLine(new BatchRecord(line, SolveReply.of(submission.puzzle(), found), null), out);
        } else {
            String solution = found.solutions().isEmpty()
                    ? ""
                    : GridText.line(found.solutions().get(0), submission.alphabet());
            csv.write(String.valueOf(line), givens(submission), found.status().name(), solution, "");
        }
    }

    private void writeError(long line, @Nullable Submission submission, ErrorCode code, String detail)
            throws IOException {
        if (csv == null) {
            Json.writeLine(new BatchRecord(line, null, new BatchRecord.RecordError(code, detail)), out);
        } else {
            csv.write(
                    String.valueOf(line),
                    submission == null ? "" : givens(submission),
                    "",
                    "",
                    Csv.inert(code + ": " + detail));
        }
    }

    private static String givens(Submission submission) {
        return GridText.line(submission.puzzle().givens(), submission.alphabet());
    }
}
