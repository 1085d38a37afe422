package dev.backtrack.sudoku.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.backtrack.sudoku.logic.Rating;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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

    /** Adds the columns rating and difficulty. */
    void writeRated(@Nullable Rating rating, String... cells) throws IOException {
        String[] all = Arrays.copyOf(cells, cells.length + 2);
        all[cells.length] = rating == null ? "" : String.valueOf(rating.value());
        all[cells.length + 1] = rating == null ? "" : rating.difficulty().name();
        write(all);
    }

    void write(String... cells) throws IOException {
        writer.writeRecord(cells);
        out.write(text.toString().getBytes(UTF_8));
        text.getBuffer().setLength(0);
    }
}
