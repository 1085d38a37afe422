package dev.backtrack.http.body;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.backtrack.refusal.ErrorCode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Holds a whole upload before any of it is answered. Many clients send everything before they read, and would deadlock
 * with a server that replies while it is still receiving.
 */
final class Spool implements ObjIntConsumer<byte[]>, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Spool.class);
    static final int IN_MEMORY = 1 << 16;

    private final Path directory;
    private final LongConsumer reserveSpace;
    private final ByteBuffer buffer = ByteBuffer.allocate(IN_MEMORY);
    private @Nullable FileChannel file;

    Spool(Path directory, LongConsumer reserveSpace) {
        this.directory = directory;
        this.reserveSpace = reserveSpace;
    }

    @Override
    public void accept(byte[] bytes, int length) {
        if (buffer.remaining() < length) {
            spill();
        }
        buffer.put(bytes, 0, length);
    }

    /** Returns a stream of the upload. Its failures are unchecked, so that no parser blames them on the text. */
    InputStream content() {
        if (file == null) {
            return new ByteArrayInputStream(buffer.array(), 0, buffer.position());
        }
        return new FileContent(spill());
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            LOG.warn("A temporary file could not be closed: {}", e.toString());
        }
    }

    private static final class FileContent extends InputStream {
        private final FileChannel file;
        private long position;

        FileContent(FileChannel file) {
            this.file = file;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) {
            try {
                int read = file.read(ByteBuffer.wrap(bytes, offset, length), position);
                position += Math.max(0, read);
                return read;
            } catch (IOException e) {
                throw new IllegalStateException("A stored upload could not be read", e);
            }
        }
    }

    private FileChannel spill() {
        reserveSpace.accept(buffer.position());
        try {
            if (file == null) {
                // On Unix this unlinks the file at once, so that not even a killed process leaves it behind.
                file = FileChannel.open(
                        Files.createTempFile(directory, "backtrack", null), READ, WRITE, DELETE_ON_CLOSE);
            }
            for (buffer.flip(); buffer.hasRemaining(); ) {
                file.write(buffer);
            }
            buffer.clear();
            return file;
        } catch (IOException e) {
            LOG.warn("An upload could not be stored: {}", e.toString());
            throw ErrorCode.BUSY.because("the server's disk has no room for the upload; try again later, or send less");
        }
    }
}
