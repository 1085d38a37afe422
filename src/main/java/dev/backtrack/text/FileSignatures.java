package dev.backtrack.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.backtrack.refusal.InvalidPuzzleException;
import java.util.Map;

/** Recognises binary files by their first bytes, so that the refusal can say what kind of file was sent. */
final class FileSignatures {
    private static final int LONGEST_SIGNATURE = 8;
    private static final Map<String, String> KINDS = Map.of(
            "PK\3\4", "a ZIP archive or an Excel workbook; unpack it, or save it as CSV",
            "\320\317\21\340", "an Excel workbook; save it as CSV",
            "\37\213", "compressed with gzip; send it as the body with the header Content-Encoding: gzip, or unpack it",
            "%PDF-", "a PDF; send the puzzle as text",
            "\211PNG", "a picture; send the puzzle as text",
            "\377\330\377", "a picture; send the puzzle as text");

    private FileSignatures() {}

    static void requireText(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, LONGEST_SIGNATURE), ISO_8859_1);
        KINDS.forEach((signature, kind) -> {
            if (start.startsWith(signature)) {
                throw new InvalidPuzzleException("the body is " + kind);
            }
        });
    }
}
