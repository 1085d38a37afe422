package dev.backtrack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the manual's curl examples in a shell, as they are written, and compares what they print with the reply that the
 * manual shows. That reply is the code block right after the example, or else the example's own comments.
 */
@DisabledOnOs(OS.WINDOWS)
class DocumentedCommandsTest {
    /** Its commands are benchmarks, which run for too long. */
    private static final Path SKIPPED_PAGE = Path.of("docs/performance.md");

    private static final Pattern EXAMPLE =
            Pattern.compile("```sh\n([^`]*)```(?:\n\n```(?:json|text|csv|xml)\n([^`]*)```)?");

    /** Sends every request to this test's service. */
    private static final String LOCAL_CURL =
            "set -e; curl() { command curl -sS %s --noproxy '*' --connect-to localhost:8080:127.0.0.1:%d \"$@\"; }\n";

    /** {@code reply} is empty if the manual shows none. */
    record Example(Path page, String commands, String reply) {
        static Example of(Path page, MatchResult found) {
            String comments = found.group(1)
                    .lines()
                    .filter(line -> line.startsWith("# "))
                    .map(line -> line.substring(2))
                    .collect(joining("\n"));
            return new Example(page, found.group(1), found.group(2) != null ? found.group(2) : comments);
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyExampleGivesTheReplyThatIsShown(Example example, @TempDir Path folder)
            throws IOException, InterruptedException {
        assumeTrue(new ProcessBuilder("sh", "-c", "command -v curl").start().waitFor() == 0, "curl is not installed");
        // An example may be meant to show an error, but only if it shows its reply.
        String onHttpError = example.reply().isEmpty() ? "--fail" : "";
        String script =
                LOCAL_CURL.formatted(onHttpError, RunningService.port(RunningService.shared())) + example.commands();
        Process shell = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);

        assertThat(shell.waitFor()).as(output).isZero();
        if (!example.reply().isEmpty()) {
            assertThat(output.strip()).as("the reply in %s", example.page()).matches(patternOf(example.reply()));
        }
    }

    /** In a shown reply, "…" stands for any text, and a line may be wrapped and indented. */
    private static Pattern patternOf(String reply) {
        return Pattern.compile(
                reply.strip()
                        .lines()
                        .map(line -> Arrays.stream(line.strip().split("…", -1))
                                .map(Pattern::quote)
                                .collect(joining(".*?")))
                        .collect(joining("\\s*")),
                Pattern.DOTALL);
    }

    static List<Example> examples() throws IOException {
        List<Example> examples = new ArrayList<>();
        for (Path page : pages()) {
            EXAMPLE.matcher(Files.readString(page))
                    .results()
                    .map(found -> Example.of(page, found))
                    .filter(example -> example.commands().contains("curl "))
                    .forEach(examples::add);
        }
        return examples;
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md") && !file.equals(SKIPPED_PAGE))
                    .toList();
        }
    }
}
