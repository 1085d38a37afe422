package dev.backtrack.http.body;

import dev.backtrack.http.admission.ClientConnection;
import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.refusal.RefusalException;
import dev.backtrack.search.Budget;
import dev.backtrack.search.OutOfTimeException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Locale;
import java.util.function.ObjIntConsumer;
import org.apache.commons.fileupload.FileItemIterator;
import org.apache.commons.fileupload.FileItemStream;
import org.apache.commons.fileupload.FileUpload;
import org.apache.commons.fileupload.FileUploadException;
import org.apache.commons.fileupload.RequestContext;

/** Receives a request's body, or the one file in a multipart body, within limits on its size and its slowness. */
final class Upload {
    /** Room for the boundaries and headers around an uploaded file. */
    private static final int ENVELOPE = 16_384;

    private static final long GRACE = Duration.ofSeconds(10).toNanos();
    private static final long NANOS_PER_BYTE = Duration.ofSeconds(1).toNanos() / 16_384;

    private final HttpServletRequest request;
    private final String contentType;
    private final long limit;
    private final Budget budget;

    Upload(HttpServletRequest request, long limit, Budget budget) {
        this.request = request;
        this.contentType = ClientConnection.of(request).contentType();
        this.limit = limit;
        this.budget = budget;
    }

    void copyTo(ObjIntConsumer<byte[]> sink) {
        boolean multipart = contentType.toLowerCase(Locale.ROOT).startsWith("multipart/") && contentType.contains("=");
        long wireLimit = limit + (multipart ? ENVELOPE : 0);
        if (request.getContentLengthLong() > wireLimit) {
            throw tooLarge();
        }
        try {
            InputStream body = new Guard(request.getInputStream(), wireLimit);
            if (multipart) {
                copyOnlyPart(body, sink);
            }
            copy(body, multipart ? (epilogue, length) -> {} : sink);
        } catch (IOException | FileUploadException e) {
            if (e.getCause() instanceof SocketTimeoutException || e instanceof SocketTimeoutException) {
                throw tooSlow();
            }
            throw ErrorCode.INVALID_PUZZLE.because(
                    multipart
                            ? "the multipart body is broken or cut short; upload one file, as with curl -F file=@puzzle.txt"
                            : "the body was cut short; send it again");
        }
    }

    private void copyOnlyPart(InputStream body, ObjIntConsumer<byte[]> sink) throws IOException, FileUploadException {
        FileItemIterator parts = new FileUpload().getItemIterator(new Multipart(contentType, body, "UTF-8", -1));
        boolean found = false;
        while (parts.hasNext()) {
            FileItemStream part = parts.next();
            if (found && part.openStream().read() >= 0) {
                throw ErrorCode.INVALID_PUZZLE.because(
                        "the upload has several parts; send one file, and put options in the query string");
            }
            found = found || copy(part.openStream(), sink) > 0;
        }
    }

    private long copy(InputStream from, ObjIntConsumer<byte[]> sink) throws IOException {
        long declared = request.getContentLengthLong();
        byte[] buffer = new byte[declared >= 0 && declared < 1024 ? 1024 : 16_384];
        long total = 0;
        for (int length = from.read(buffer); length >= 0; length = from.read(buffer)) {
            total += length;
            if (total > limit) {
                throw tooLarge();
            }
            sink.accept(buffer, length);
        }
        return total;
    }

    private RefusalException tooLarge() {
        return ErrorCode.TOO_LARGE.because("the body is larger than this route's limit of " + limit
                + " bytes; a file of many puzzles goes to /sudoku/solve/batch, in parts if it is over the limit there");
    }

    private static RefusalException tooSlow() {
        return ErrorCode.TIMEOUT.because("the body arrived too slowly; send it at 16 KiB a second or more");
    }

    /** A stream as Commons FileUpload wants it. The servlet API's own parts would be stored outside our limits. */
    private record Multipart(
            String getContentType, InputStream getInputStream, String getCharacterEncoding, int getContentLength)
            implements RequestContext {}

    /** Counts what comes over the wire, where a chunked body states no length. */
    private final class Guard extends FilterInputStream {
        private final long start = System.nanoTime();
        private final long wireLimit;
        private long received;

        Guard(InputStream body, long wireLimit) {
            super(body);
            this.wireLimit = wireLimit;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = super.read(buffer, offset, length);
            received += Math.max(0, read);
            if (received > wireLimit) {
                throw tooLarge();
            }
            if (System.nanoTime() - start > GRACE + received * NANOS_PER_BYTE) {
                throw tooSlow();
            }
            if (read > 0 && received > read && budget.hasEnded()) {
                throw new OutOfTimeException();
            }
            return read;
        }

        /** The multipart parser closes its source, but the rest must still be read. */
        @Override
        public void close() {}
    }
}
