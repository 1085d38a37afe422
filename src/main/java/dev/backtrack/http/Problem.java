package dev.backtrack.http;

import io.swagger.v3.oas.annotations.media.Schema;
import org.springframework.http.MediaType;

@Schema(description = "An error, as RFC 9457 describes it")
record Problem(
        String title,
        int status,
        ErrorCode code,

        @Schema(description = "The cause, the place and the cure")
        String detail) {
    static final String MEDIA_TYPE = MediaType.APPLICATION_PROBLEM_JSON_VALUE;

    static Problem of(ErrorCode code, String detail) {
        return new Problem(code.status().getReasonPhrase(), code.status().value(), code, detail);
    }

    /** A short piece of the client's text, fit to be shown in a detail. */
    static String quote(String text) {
        String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
        return "'" + shown.replaceAll("[\\p{Cc}\\p{Cs}]", "?") + "'";
    }
}
