package dev.backtrack.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;

/**
 * Another solver in a process of its own, timed in the same run. For each line on its standard input it does the
 * whole job once and prints one number, which the benchmark checks.
 */
final class Peer implements AutoCloseable {
    private final Process process;

    private Peer(Process process) {
        this.process = process;
    }

    /** An empty command starts nothing, for runs that leave the peer out. */
    static Peer start(String command, String argument) throws IOException {
        return new Peer(
                command.isEmpty()
                        ? null
                        : new ProcessBuilder(command, argument)
                                .redirectError(ProcessBuilder.Redirect.INHERIT)
                                .start());
    }

    long runOnce() throws IOException {
        assertThat(process)
                .as("Name a peer with -p peer=, or run only the backtrack benchmark")
                .isNotNull();
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
        return Long.parseLong(process.inputReader(UTF_8).readLine().strip());
    }

    @Override
    public void close() {
        if (process != null) {
            process.destroy();
        }
    }
}
