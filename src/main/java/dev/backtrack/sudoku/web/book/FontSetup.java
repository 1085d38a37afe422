package dev.backtrack.sudoku.web.book;

import dev.backtrack.drawing.Typeface;
import dev.backtrack.http.admission.Settings;
import java.io.IOException;
import java.nio.file.Path;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Reads the file that {@code backtrack.font} names, and stops the start-up if books could not use it. */
@Configuration(proxyBeanMethods = false)
final class FontSetup {
    @Bean
    Typeface typeface(Settings settings) {
        Path file = settings.font();
        try {
            return file == null ? Typeface.BUILT_IN : Typeface.with(file);
        } catch (IOException | RuntimeException e) {
            // PDFBox reports some damaged files with unchecked exceptions.
            throw new InvalidConfigurationPropertyValueException(
                    "backtrack.font",
                    file,
                    "It must be a TrueType file (.ttf or .ttc) that can be embedded, but: " + e);
        }
    }
}
