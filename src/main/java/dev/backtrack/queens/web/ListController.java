package dev.backtrack.queens.web;

import dev.backtrack.drawing.Svg;
import dev.backtrack.http.Call;
import dev.backtrack.http.ErrorCode;
import dev.backtrack.http.Format;
import dev.backtrack.http.Replies;
import dev.backtrack.http.Streaming;
import dev.backtrack.queens.Board;
import dev.backtrack.queens.InvalidCursorException;
import dev.backtrack.queens.Page;
import dev.backtrack.queens.QueensLister;
import dev.backtrack.queens.Query;
import dev.backtrack.queens.print.BoardDrawing;
import dev.backtrack.search.Meter;
import dev.backtrack.search.OutOfTimeException;
import dev.backtrack.search.Status;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "N-Queens")
final class ListController {
    /** What a board takes in the heap beside its byte for each row. */
    private static final int HEAP_PER_BOARD = 72;

    private static final int HEAP_PER_DRAWN_ROW = 2500;

    /** So many rows of boards fit into the buffers of a socket. */
    private static final int SMALL_PAGE_ROWS = 12_000;

    record QueensPage(
            @Schema(description = "Of the whole problem, not of this page")
            Status status,

            int n,

            @Schema(description = "With layout=board") @Nullable
            List<List<String>> solutions,

            @Schema(description = "With layout=columns") @Nullable
            List<List<Integer>> columns,

            @Schema(description = "Whether this page holds every solution")
            boolean complete,

            @Schema(description = "Only if complete") @Nullable
            Integer count,

            @Schema(description = "The relative URL of the following page") @Nullable
            String next) {}

    private final QueensLister lister;

    ListController(QueensLister lister) {
        this.lister = lister;
    }

    @GetMapping("/queens/{n}")
    @Operation(
            summary = "List the solutions",
            description =
                    "In row order up to n=20, in another fixed order up to 64, and two constructed ones above that.")
    @Replies(
            value = QueensPage.class,
            formats = {Format.JSON, Format.NDJSON, Format.TEXT, Format.SVG},
            onTimeout = "page through the boards")
    void listQueens(
            @PathVariable @Parameter(example = "8") @Min(1) @Max(1_000_000) int n,
            @ParameterObject ListQuery parameters,
            Call call)
            throws IOException {
        if (call.reply().isUnchanged()) {
            return;
        }
        try {
            if (call.reply().format() == Format.NDJSON) {
                stream(parameters.queryFor(n), parameters, call);
            } else if (call.reply().format() == Format.SVG) {
                draw(parameters.queryFor(n), parameters, call);
            } else {
                page(parameters.queryFor(n), parameters, call);
            }
        } catch (InvalidCursorException e) {
            throw ErrorCode.INVALID_PARAMETER.because("cursor is damaged, or belongs to another n or distinct; follow a"
                    + " page's next link as it is, or leave cursor out to start over");
        }
    }

    private void page(Query query, ListQuery parameters, Call call) throws IOException {
        int size = parameters.pageSize(query.n());
        if (size > ListQuery.DEFAULT_LIMIT) {
            call.reserveHeap((long) size * (HEAP_PER_BOARD + query.n()));
        }
        Page page = call.compute(meter -> lister.page(query, parameters.cursor(), size, meter));
        if ((long) page.boards().size() * query.n() > SMALL_PAGE_ROWS) {
            call.expectLongTransfer();
        }
        String next = page.next() == null ? null : call.reply().linkToNext(page.next());
        if (page.cutShort()) {
            call.reply().forbidCaching();
        }
        Layout layout = parameters.layoutOrDefault();
        List<Board> boards = page.boards();
        if (call.reply().format() == Format.JSON) {
            Integer count = page.complete() ? boards.size() : null;
            call.reply()
                    .sendJson(new QueensPage(
                            query.status(),
                            query.n(),
                            layout.rows(boards),
                            layout.columns(boards),
                            page.complete(),
                            count,
                            next));
            return;
        }
        call.reply().send(out -> {
            BoardWriter writer = new BoardWriter(query.n(), layout, false, Streaming.sink(out));
            boards.forEach(writer::write);
            writer.flush();
        });
    }

    private void draw(Query query, ListQuery parameters, Call call) throws IOException {
        if (query.n() > Layout.MAX_BOARD) {
            throw ErrorCode.UNSUPPORTED.because("format=svg goes up to n=" + Layout.MAX_BOARD + "; send format=json");
        }
        int size = Math.min(BoardDrawing.MOST_BOARDS, parameters.pageSize(query.n()));
        call.reserveHeap((long) HEAP_PER_DRAWN_ROW * size * query.n());
        Page page = call.compute(meter -> lister.page(query, parameters.cursor(), size, meter));
        if (page.cutShort()) {
            // A picture has no room to say that it is partial, and an empty one would read as "no solution".
            throw new OutOfTimeException();
        }
        call.reply().sendText(Svg.of(BoardDrawing.of(page.boards()), query.n() + " queens"));
    }

    private void stream(Query query, ListQuery parameters, Call call) throws IOException {
        call.streamWithinTimeout();
        call.admit();
        call.reply().send(out -> {
            Consumer<ByteBuffer> sink = Streaming.sink(out);
            try (Meter meter = call.budget().meter()) {
                BoardWriter writer = new BoardWriter(query.n(), parameters.layoutOrDefault(), true, bytes -> {
                    meter.rest();
                    sink.accept(bytes);
                });
                lister.stream(query, parameters.cursor(), parameters.streamLimit(), meter, writer::write);
                writer.flush();
            }
        });
    }
}
