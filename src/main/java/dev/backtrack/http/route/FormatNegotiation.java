package dev.backtrack.http.route;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.springframework.http.MediaType;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.accept.HeaderContentNegotiationStrategy;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.servlet.HandlerMapping;

/**
 * Ranks the formats by the {@code format} parameter, or else by the {@code Accept} header, so that {@code produces}
 * picks the best on offer. Spring's own ranking would serve a type with {@code q=0}, which RFC 9110 rules out.
 */
public final class FormatNegotiation extends HeaderContentNegotiationStrategy {
    /** Qualities have three decimals, so specificity divided by this only breaks ties. */
    private static final double SPECIFICITY_DIVISOR = 1e6;

    private static final List<MediaType> IN_DEFAULT_ORDER =
            Arrays.stream(Format.values()).map(Format::mediaType).toList();

    /** The format that Spring has chosen for the route that it is about to call. */
    public static Format chosenFor(NativeWebRequest request) throws HttpMediaTypeNotAcceptableException {
        Set<?> offers = (Set<?>) requireNonNull(
                request.getAttribute(HandlerMapping.PRODUCIBLE_MEDIA_TYPES_ATTRIBUTE, RequestAttributes.SCOPE_REQUEST));
        List<MediaType> ranked = new FormatNegotiation().resolveMediaTypes(request);
        return Format.among(ranked.stream().filter(offers::contains).limit(1).toList())
                .get(0);
    }

    @Override
    public List<MediaType> resolveMediaTypes(NativeWebRequest request) throws HttpMediaTypeNotAcceptableException {
        HttpServletRequest servletRequest = requireNonNull(request.getNativeRequest(HttpServletRequest.class));
        String path = servletRequest.getServletPath() + requireNonNullElse(servletRequest.getPathInfo(), "");
        if (!path.contains("/sudoku/") && !path.contains("/queens/")) {
            // The actuator and the OpenAPI document have media types of their own.
            return super.resolveMediaTypes(request);
        }
        String asked = QueryString.format(servletRequest);
        List<MediaType> ranked = asked == null
                ? rank(super.resolveMediaTypes(request))
                : Arrays.stream(Format.values())
                        .filter(format -> format.key().equalsIgnoreCase(asked))
                        .map(Format::mediaType)
                        .toList();
        if (ranked.isEmpty()) {
            throw new HttpMediaTypeNotAcceptableException("No format is acceptable");
        }
        return ranked;
    }

    /**
     * Sorts the acceptable types by quality. PNG always comes last, because browsers list it in {@code Accept} even
     * when they navigate to a page.
     */
    private static List<MediaType> rank(List<MediaType> acceptedTypes) {
        return acceptedTypes.equals(MEDIA_TYPE_ALL_LIST)
                ? IN_DEFAULT_ORDER
                : IN_DEFAULT_ORDER.stream()
                        .filter(type -> quality(type, acceptedTypes) > 0)
                        .sorted(Comparator.<MediaType, Boolean>comparing(MediaType.IMAGE_PNG::equals)
                                .thenComparingDouble(type -> -quality(type, acceptedTypes)))
                        .toList();
    }

    /**
     * Returns the quality of the most specific accepted type that covers {@code type}. At equal quality, a type that is
     * named beats one that a wildcard covers.
     */
    private static double quality(MediaType type, List<MediaType> acceptedTypes) {
        // Many clients ask for JSON on every call, so a route that streams takes that as asking for NDJSON.
        double asJson =
                type.equals(MediaType.APPLICATION_NDJSON) ? quality(MediaType.APPLICATION_JSON, acceptedTypes) / 2 : 0;
        return acceptedTypes.stream()
                .filter(accepted -> accepted.includes(type))
                .max(Comparator.comparingInt(FormatNegotiation::specificity))
                .map(accepted -> accepted.getQualityValue() * (1 + specificity(accepted) / SPECIFICITY_DIVISOR))
                .orElse(asJson);
    }

    private static int specificity(MediaType accepted) {
        return (accepted.isWildcardType() ? 0 : 1) + (accepted.isWildcardSubtype() ? 0 : 1);
    }
}
