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
}
