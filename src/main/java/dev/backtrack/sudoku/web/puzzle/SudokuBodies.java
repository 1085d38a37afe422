package dev.backtrack.sudoku.web.puzzle;

import dev.backtrack.http.admission.Settings;
import dev.backtrack.http.body.BodyReader;
import dev.backtrack.http.body.PostedBody;
import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.format.LineLengthCheck;
import dev.backtrack.sudoku.format.PuzzleReader;
import dev.backtrack.sudoku.format.puzzle.ReadOptions;
import dev.backtrack.sudoku.format.puzzle.Submission;
import dev.backtrack.sudoku.format.records.PuzzleRecord;
import dev.backtrack.sudoku.format.records.Records;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Lets routes take a {@link Submission} or a {@link Batch}, read from the body with the rules of the query. */
@Configuration(proxyBeanMethods = false)
public final class SudokuBodies {
    /** A file of puzzles that has arrived, and is yet to be split. */
    public record Batch(InputStream file, ReadOptions options) {
        public Iterator<PuzzleRecord> records(Meter meter) {
            try {
                return PuzzleReader.readAll(file, options, meter);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final int bodyLimit;

    SudokuBodies(Settings settings) {
        bodyLimit = (int) settings.maxBody().toBytes();
    }

    @Bean
    BodyReader<Submission> submissionReader() {
        return new BodyReader<>(Submission.class, body -> {
            ReadOptions options = optionsOf(body);
            byte[] bytes = body.bytes();
            return body.budget().run(meter -> PuzzleReader.readOne(bytes, options, meter));
        });
    }

    @Bean
    BodyReader<Batch> batchReader() {
        return new BodyReader<>(Batch.class, body -> {
            ReadOptions options = optionsOf(body);
            LineLengthCheck lineLengths = new LineLengthCheck();
            InputStream file = body.spool((bytes, length) -> {
                if (!lineLengths.accepts(bytes, length)) {
                    throw ErrorCode.TOO_LARGE.because("a line is longer than " + Records.MAX_RECORD
                            + " bytes; put each puzzle on a line of its own, and with curl use --data-binary @file");
                }
            });
            return new Batch(file, options);
        });
    }

    private ReadOptions optionsOf(PostedBody body) throws Exception {
        ReadOptions asked = body.hasQuery() ? body.options(RulesQuery.class).options() : ReadOptions.CLASSIC;
        return asked.withBodyLimit(bodyLimit);
    }
}
