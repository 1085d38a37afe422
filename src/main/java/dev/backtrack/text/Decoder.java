package dev.backtrack.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;

/**
 * Turns a body's bytes into characters. The first of these rules that applies chooses the encoding:
 *
 * <ol>
 * <li>A byte-order mark of UTF-16 or UTF-32 decides.
 * <li>The body is UTF-16 if its first 512 bytes hold at least three ASCII digits, punctuation marks or spaces in that
 * encoding.
 * <li>The body is UTF-8 if its first 64 KiB are valid UTF-8.
 * <li>Any other body is Windows-1252.
 * </ol>
 *
 * <p>UTF-32 without a mark is not supported. The second rule takes it for UTF-16, which leaves a NUL beside each
 * character, so no puzzle can be read from it.
 *
 * <p>This detection is written by hand, and stays only because released inputs must keep working: ICU4J 79, Tika 4.2
 * and juniversalchardet 2.5 each misread Windows-1252 grids whose blanks are middle dots or whose spaces are no-break.
 * Do not add to it.
 */
public final class Decoder {
    private static final int SAMPLE = 1 << 16;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private Decoder() {}

    public static String text(byte[] body) {
        String text = new String(body, charsetOf(body));
        return text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text;
    }

    public static Reader reader(InputStream body) throws IOException {
        InputStream bytes = new BufferedInputStream(body, SAMPLE);
        bytes.mark(SAMPLE);
        Charset charset = charsetOf(bytes.readNBytes(SAMPLE));
        bytes.reset();
        Reader text = new BufferedReader(new InputStreamReader(bytes, charset));
        text.mark(1);
        if (text.read() != BYTE_ORDER_MARK) {
            text.reset();
        }
        return text;
    }

    private static Charset charsetOf(byte[] bytes) {
        FileSignatures.requireText(bytes);
        String start = new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1);
        if (start.startsWith("\377\376")) {
            return start.startsWith("\0\0", 2) ? Charset.forName("UTF-32LE") : UTF_16LE;
        }
        if (start.startsWith("\376\377") || start.startsWith("\0\0\376\377")) {
            return start.charAt(0) == 0 ? Charset.forName("UTF-32BE") : UTF_16BE;
        }
        long little = asciiUnits(bytes, 0);
        long big = asciiUnits(bytes, 1);
        if (Math.max(little, big) > 2) {
            return little > big ? UTF_16LE : UTF_16BE;
        }
        return isUtf8(bytes) ? UTF_8 : Charset.forName("windows-1252");
    }

    /**
     * Counts the first byte pairs that would be an ASCII digit, punctuation mark or space in UTF-16. {@code low} is the
     * position of the low byte in a pair: 0 for little-endian, and 1 for big-endian.
     */
    private static long asciiUnits(byte[] bytes, int low) {
        int count = 0;
        for (int at = 0; at + 1 < Math.min(bytes.length, 512); at += 2) {
            byte symbol = bytes[at + low];
            count += bytes[at + 1 - low] == 0 && symbol >= '\t' && symbol <= '9' && symbol != '%' ? 1 : 0;
        }
        return count;
    }

    /** Whether the start of the body is valid UTF-8. The sample is allowed to end in the middle of a character. */
    private static boolean isUtf8(byte[] bytes) {
        int length = Math.min(bytes.length, SAMPLE);
        return !UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(bytes, 0, length), CharBuffer.allocate(length), false)
                .isError();
    }
}
