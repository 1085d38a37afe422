package dev.backtrack.queens.web;

import dev.backtrack.http.body.BodyReader;
import dev.backtrack.queens.PartialBoard;
import dev.backtrack.queens.Query;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Lets a route take a {@link PartialBoard}, read from the body with the size in the path. */
@Configuration(proxyBeanMethods = false)
final class QueensBodies {
    /** The text of a body is copied a few times while it is read, and its JSON values are bounded in number. */
    private static final int HEAP_PER_BYTE = 8;

    record BoardSize(@Min(1) @Max(Query.MAX_SEARCH) int n) {}

    @Bean
    BodyReader<PartialBoard> partialBoardReader() {
        return new BodyReader<>(PartialBoard.class, body -> {
            int n = body.options(BoardSize.class).n();
            byte[] bytes = body.bytes();
            return body.budget().run(meter -> {
                meter.reserveHeap((long) HEAP_PER_BYTE * bytes.length);
                return PartialBoardReader.read(bytes, n);
            });
        });
    }
}
