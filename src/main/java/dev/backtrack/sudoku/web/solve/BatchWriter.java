package dev.backtrack.sudoku.web.solve;

import dev.backtrack.http.reply.JsonLines;
import dev.backtrack.http.reply.ReplyStream;
import dev.backtrack.http.route.Format;
import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.refusal.RefusalException;
import dev.backtrack.search.Findings;
import dev.backtrack.search.Meter;
import dev.backtrack.search.OutOfTimeException;
import dev.backtrack.search.Status;
import dev.backtrack.sudoku.format.GridText;
import dev.backtrack.sudoku.format.puzzle.Submission;
import dev.backtrack.sudoku.format.records.PuzzleRecord;
import dev.backtrack.sudoku.format.records.Records;
import dev.backtrack.sudoku.grid.Grid;
import dev.backtrack.sudoku.logic.SudokuReasoner;
import dev.backtrack.sudoku.logic.step.Rating;
import dev.backtrack.sudoku.solve.SudokuSolver;
import dev.backtrack.sudoku.web.columns.Csv;
import dev.backtrack.sudoku.web.columns.ExtraColumn;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Solves the records of a batch and writes one for each. A record that fails does so alone. */
final class BatchWriter implements ReplyStream.ItemWriter<PuzzleRecord> {
    /** What a batch's records are to hold. */
    record Wanted(Format format, boolean rated, List<ExtraColumn> included) {
        String header() {
            return format == Format.CSV
                    ? ExtraColumn.header(
                            "line,puzzle,status,solution,error" + (rated ? ",rating,difficulty" : ""), included)
                    : "";
        }

        boolean needsRating() {
            return rated || included.stream().anyMatch(ExtraColumn::needsRating);
        }
    }

    private final SudokuSolver solver;
    private final SudokuReasoner reasoner;
    private final Wanted wanted;
    private final boolean needsRating;
    private final JsonLines json;
    private final OutputStream out;
    private final Csv csv;

    BatchWriter(SudokuSolver solver, SudokuReasoner reasoner, Wanted wanted, JsonLines json, OutputStream out) {
        this.solver = solver;
        this.reasoner = reasoner;
        this.wanted = wanted;
        this.needsRating = wanted.needsRating();
        this.json = json;
        this.out = out;
        this.csv = new Csv(out);
    }

    @Override
    public void write(PuzzleRecord record, Meter meter) throws IOException {
        Submission sent = null;
        try {
            meter.reserveHeap(Records.heapToRead(record.length()));
            sent = record.read(meter);
            Findings<Grid> found = solver.solve(sent.puzzle(), wanted.format == Format.CSV ? 1 : 2, meter);
            boolean rate = needsRating && found.status() == Status.OK;
            writeAnswer(
                    record,
                    sent,
                    found,
                    rate ? reasoner.rate(sent.puzzle(), found.solutions().get(0), meter) : null,
                    ExtraColumn.canonical(wanted.included, sent.puzzle(), meter));
        } catch (RefusalException e) {
            if (e.code() == ErrorCode.BUSY) {
                throw e;
            }
            writeError(record, sent, e.code(), e.reason());
        } catch (OutOfTimeException e) {
            if (meter.budgetHasEnded()) {
                throw e;
            }
            writeError(record, sent, ErrorCode.TIMEOUT, "no answer was proved in time; raise timeoutMs");
        }
    }

    private void writeAnswer(
            PuzzleRecord record,
            Submission sent,
            Findings<Grid> found,
            @Nullable Rating rating,
            @Nullable String canonical)
            throws IOException {
        if (wanted.format == Format.CSV) {
            String solution = found.solutions().isEmpty()
                    ? ""
                    : GridText.line(found.solutions().get(0), sent.alphabet());
            writeCsv(record, sent, rating, canonical, found.status().name(), solution, "");
            return;
        }
        Rating asked = wanted.rated ? rating : null;
        Rating forBound = wanted.included.contains(ExtraColumn.RATING_IS_LOWER_BOUND) ? rating : asked;
        Rating forTechnique = wanted.included.contains(ExtraColumn.TECHNIQUE) ? rating : null;
        json.write(
                new BatchRecord(
                        record.line(),
                        record.id().get(),
                        SolveReply.of(sent, found),
                        asked == null ? null : asked.value(),
                        asked == null ? null : asked.difficulty(),
                        forBound == null ? null : forBound.isLowerBound(),
                        forTechnique == null ? null : forTechnique.technique(),
                        canonical,
                        null),
                out);
    }

    private void writeError(PuzzleRecord record, @Nullable Submission sent, ErrorCode code, String detail)
            throws IOException {
        if (wanted.format == Format.CSV) {
            writeCsv(record, sent, null, null, "", "", Csv.escapeFormulas(code + ": " + detail));
        } else {
            json.write(
                    new BatchRecord(
                            record.line(),
                            record.id().get(),
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            new BatchRecord.RecordError(code, detail)),
                    out);
        }
    }

    private void writeCsv(
            PuzzleRecord record,
            @Nullable Submission sent,
            @Nullable Rating rating,
            @Nullable String canonical,
            String status,
            String solution,
            String error)
            throws IOException {
        String givens = sent == null ? "" : GridText.line(sent.puzzle().givens(), sent.alphabet());
        List<String> cells = new ArrayList<>(List.of(String.valueOf(record.line()), givens, status, solution, error));
        if (wanted.rated) {
            cells.addAll(Csv.ratingCells(rating));
        }
        wanted.included.forEach(column ->
                cells.add(column.cell(column == ExtraColumn.ID ? record.id().get() : null, rating, canonical)));
        csv.write(cells);
    }
}
