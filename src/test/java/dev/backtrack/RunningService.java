package dev.backtrack;

import io.restassured.RestAssured;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** Starts the real application on a free port, once for all tests, and points RestAssured at it. */
public final class RunningService implements BeforeAllCallback {
    private static ConfigurableApplicationContext shared;

    /** A service of its own, for a test that needs other settings. The test closes it. */
    public static ConfigurableApplicationContext start(String... settings) {
        Stream<String> fixed = Stream.of("server.port=0", "server.address=127.0.0.1", "logging.level.root=warn");
        return SpringApplication.run(
                BacktrackApplication.class,
                Stream.concat(fixed, Stream.of(settings))
                        .map(setting -> "--" + setting)
                        .toArray(String[]::new));
    }

    public static int port(ConfigurableApplicationContext service) {
        return service.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
    }

    public static synchronized ConfigurableApplicationContext shared() {
        if (shared == null) {
            shared = start("backtrack.threads=2");
        }
        return shared;
    }

    public static String url(String path) {
        return "http://127.0.0.1:" + port(shared()) + path;
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        RestAssured.baseURI = "http://127.0.0.1";
        RestAssured.port = port(shared());
    }
}
