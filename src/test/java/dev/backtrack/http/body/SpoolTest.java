package dev.backtrack.http.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.web.util.DisconnectedClientHelper;

class SpoolTest {
    @Test
    void aFileThatCannotBeReadIsNotTakenForAHangUp(@TempDir Path folder) throws IOException {
        Spool spool = new Spool(folder, bytes -> {});
        for (byte piece = 1; piece <= 3; piece++) {
            byte[] bytes = new byte[Spool.IN_MEMORY / 2];
            Arrays.fill(bytes, piece);
            spool.accept(bytes, bytes.length);
        }
        InputStream content = spool.content();
        assertThat(content.readNBytes(Spool.IN_MEMORY + 1)).startsWith(1).endsWith(2, 3);

        spool.close();

        assertThatThrownBy(content::read)
                .isInstanceOf(IllegalStateException.class)
                .hasMessage("A stored upload could not be read")
                .matches(failure -> !DisconnectedClientHelper.isClientDisconnectedException(failure));
    }
}
