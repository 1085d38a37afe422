package dev.backtrack.sudoku.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;

/** Writes CSV records in which no cell can run as a spreadsheet formula. */
final class Csv {
    private final StringWriter text = new StringWriter(256);
    private final CsvWriter writer =
            CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(text);
    private final OutputStream out;

    Csv(OutputStream out) {
        this.out = out;
    }

    /** For a cell that may hold the client's words. Some spreadsheets split on a semicolon or tab even in quotes. */
    static String inert(String cell) {
        return cell.replaceAll("(^|[;\t\r\n])(?=[\\s\"]*[-+=@＝＋－＠])|^(?=[\t\r])", "$1'");
    }

    void write(String... cells) throws IOException {
        writer.writeRecord(cells);
        out.write(text.toString().getBytes(UTF_8));
        text.getBuffer().setLength(0);
    }
}
