package dev.backtrack.sudoku.web;

import dev.backtrack.http.body.BodyReader;
import dev.backtrack.http.body.PostedBody;
import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.sudoku.format.Entry;
import dev.backtrack.sudoku.format.LineWatch;
import dev.backtrack.sudoku.format.PuzzleReader;
import dev.backtrack.sudoku.format.ReadOptions;
import dev.backtrack.sudoku.format.Submission;
import java.io.InputStream;
import java.util.Iterator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Lets routes take a {@link Submission} or a {@link Batch}, read from the body with the rules of the query. */
@Configuration(proxyBeanMethods = false)
final class SudokuBodies {
    /** The records of a file of puzzles, which are read as they are asked for. */
    record Batch(Iterator<Entry> entries) {}

    @Bean
    BodyReader<Submission> submissionReader() {
        return new BodyReader<>(Submission.class, body -> {
            ReadOptions options = optionsOf(body);
            byte[] bytes = body.bytes();
            return body.budget().run(meter -> {
                meter.reserveHeap(PuzzleReader.heapToRead(bytes.length));
                return PuzzleReader.readOne(bytes, options);
            });
        });
    }

    @Bean
    BodyReader<Batch> batchReader() {
        return new BodyReader<>(Batch.class, body -> {
            ReadOptions options = optionsOf(body);
            LineWatch watch = new LineWatch();
            InputStream file = body.file((bytes, length) -> {
                if (!watch.accepts(bytes, length)) {
                    throw ErrorCode.TOO_LARGE.because("a line is longer than " + PuzzleReader.MAX_RECORD
                            + " bytes; put each puzzle on a line of its own, and with curl use --data-binary @file");
                }
            });
            return new Batch(PuzzleReader.readAll(file, options));
        });
    }

    private static ReadOptions optionsOf(PostedBody body) throws Exception {
        return body.hasQuery() ? body.options(RulesQuery.class).options() : ReadOptions.CLASSIC;
    }
}
