package dev.backtrack.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;

/**
 * Another solver in a process of its own, timed in the same run. For each line on its standard input it does the
 * whole job once and prints one number, which the benchmark checks.
 */
final class Peer implements AutoCloseable {
    private final Process process;
    private final BufferedReader answers;

    Peer(String command, String argument) throws IOException {
        process = new ProcessBuilder(command, argument)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        answers = process.inputReader(UTF_8);
    }

    long runOnce() throws IOException {
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
        return Long.parseLong(answers.readLine().strip());
    }

    @Override
    public void close() {
        process.destroy();
    }
}
