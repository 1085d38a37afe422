package dev.backtrack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's curl examples in a shell, as they are written. */
@DisabledOnOs(OS.WINDOWS)
class DocumentedCommandsTest {
    /** Makes every HTTP error fatal, and sends the request to this test's service. */
    private static final String STRICT_CURL =
            "set -e; curl() { command curl -sSf --noproxy '*' --connect-to localhost:8080:127.0.0.1:%d \"$@\"; }\n";

    @ParameterizedTest
    @MethodSource
    void everyExampleWorks(String example, @TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(new ProcessBuilder("sh", "-c", "command -v curl").start().waitFor() == 0, "curl is not installed");
        Process shell = new ProcessBuilder(
                        "sh", "-c", STRICT_CURL.formatted(RunningService.port(RunningService.shared())) + example)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as(output).isZero();
        assertThat(example.lines().filter(line -> line.startsWith("# ")))
                .as("Comments show what is printed")
                .allSatisfy(comment -> assertThat(output)
                        .containsSubsequence(comment.substring(2).split("…")));
    }

    static Stream<String> everyExampleWorks() throws IOException {
        StringBuilder pages = new StringBuilder(Files.readString(Path.of("README.md")));
        for (String page : List.of("analysis", "api", "books", "constraints", "generating", "hints")) {
            pages.append(Files.readString(Path.of("docs", page + ".md")));
        }
        return Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL)
                .matcher(pages)
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains("curl "));
    }
}
