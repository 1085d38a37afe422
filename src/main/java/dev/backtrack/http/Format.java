package dev.backtrack.http;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/** The forms that a reply can take. */
public enum Format {
    JSON("application/json"),
    TEXT("text/plain;charset=UTF-8"),
    SVG("image/svg+xml"),
    NDJSON("application/x-ndjson"),
    CSV("text/csv;charset=UTF-8"),
    PDF("application/pdf");

    private final String contentType;

    Format(String contentType) {
        this.contentType = contentType;
    }

    /** The {@code format} parameter, already checked, wins over the {@code Accept} header, and the first offer is the default. */
    static Format choose(List<Format> offers, @Nullable String parameter, @Nullable String accept) {
        if (parameter != null) {
            return valueOf(parameter.toUpperCase(Locale.ROOT));
        }
        if (accept == null || accept.isBlank() || accept.equals("*/*")) {
            return offers.get(0);
        }
        List<MediaType> wishes = parse(accept);
        return offers.stream()
                .filter(offer -> offer.quality(wishes) > 0)
                .max(Comparator.comparingDouble((Format offer) -> offer.quality(wishes))
                        .thenComparing(offer -> -offers.indexOf(offer)))
                .orElseThrow(() -> ErrorCode.NOT_ACCEPTABLE.because("Accept allows none of "
                        + offers.stream().map(Format::mediaType).toList() + "; change it, or leave it out"));
    }

    String contentType() {
        return contentType;
    }

    String mediaType() {
        return contentType.replaceFirst(";.*", "");
    }

    /** The most specific wish that covers a format decides, and naming a format counts for more than a wildcard. */
    private double quality(List<MediaType> wishes) {
        MediaType own = MediaType.parseMediaType(contentType);
        // Many clients ask for JSON on every call; on a route that streams, that can only mean lines of it.
        double asJson = this == NDJSON ? JSON.quality(wishes) / 2 : 0;
        return wishes.stream()
                .filter(wish -> wish.includes(own))
                .max(Comparator.comparingInt(Format::specificity))
                .map(wish -> wish.getQualityValue() * (1 + specificity(wish) / 1e6))
                .orElse(asJson);
    }

    private static int specificity(MediaType wish) {
        return (wish.isWildcardType() ? 0 : 1) + (wish.isWildcardSubtype() ? 0 : 1);
    }

    private static List<MediaType> parse(String accept) {
        try {
            return MediaType.parseMediaTypes(accept);
        } catch (IllegalArgumentException e) {
            throw ErrorCode.NOT_ACCEPTABLE.because("the Accept header cannot be read; mend it, or leave it out");
        }
    }
}
