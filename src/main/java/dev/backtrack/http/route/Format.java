package dev.backtrack.http.route;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.RequestMapping;

/** The formats that a reply can have. If a client accepts several equally, the first in this list is chosen. */
public enum Format {
    JSON(Types.JSON),
    NDJSON(Types.NDJSON),
    TEXT(Types.TEXT),
    CSV(Types.CSV),
    SVG(Types.SVG),
    PNG(Types.PNG),
    PDF(Types.PDF);

    /** The media types as constants, for {@code produces}. */
    public static final class Types {
        public static final String JSON = "application/json";
        public static final String NDJSON = "application/x-ndjson";
        public static final String TEXT = "text/plain;charset=UTF-8";
        public static final String CSV = "text/csv;charset=UTF-8";
        public static final String SVG = "image/svg+xml";
        public static final String PNG = "image/png";
        public static final String PDF = "application/pdf";

        private Types() {}
    }

    private final String contentType;

    Format(String contentType) {
        this.contentType = contentType;
    }

    public static List<Format> among(Collection<MediaType> types) {
        return Arrays.stream(values())
                .filter(format -> types.contains(format.mediaType()))
                .toList();
    }

    /** Returns all the formats of a route. A route may be split into overloaded methods that each produce some. */
    public static List<Format> offeredBy(Method route) {
        return among(Arrays.stream(route.getDeclaringClass().getDeclaredMethods())
                .filter(method -> method.getName().equals(route.getName()))
                .map(method -> requireNonNull(AnnotatedElementUtils.findMergedAnnotation(method, RequestMapping.class)))
                .flatMap(mapping -> Arrays.stream(mapping.produces()).map(MediaType::valueOf))
                .toList());
    }

    public boolean isPicture() {
        return this == SVG || this == PNG;
    }

    public MediaType mediaType() {
        return MediaType.valueOf(contentType);
    }

    /** Returns the value of the {@code format} parameter that asks for this format. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
