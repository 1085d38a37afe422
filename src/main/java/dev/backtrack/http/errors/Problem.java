package dev.backtrack.http.errors;

import dev.backtrack.refusal.ErrorCode;
import io.swagger.v3.oas.annotations.media.Schema;
import org.springframework.http.HttpStatus;

@Schema(description = "An error, as RFC 9457 describes it")
public record Problem(
        String title,
        int status,
        ErrorCode code,

        @Schema(description = "The cause, the place and the cure")
        String detail) {
    public static final Problem NO_ROUTE =
            of(ErrorCode.NOT_FOUND, "there is no such route; /swagger-ui.html lists them all");
    public static final Problem INTERNAL = of(ErrorCode.INTERNAL_ERROR, "the service failed; the cause is in its log");

    public static Problem of(ErrorCode code, String detail) {
        HttpStatus status = switch (code) {
            case INVALID_PUZZLE, INVALID_PARAMETER, UNSUPPORTED -> HttpStatus.BAD_REQUEST;
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case METHOD_NOT_ALLOWED -> HttpStatus.METHOD_NOT_ALLOWED;
            case NOT_ACCEPTABLE -> HttpStatus.NOT_ACCEPTABLE;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case BUSY -> HttpStatus.TOO_MANY_REQUESTS;
            case TIMEOUT -> HttpStatus.SERVICE_UNAVAILABLE;
            case INTERNAL_ERROR -> HttpStatus.INTERNAL_SERVER_ERROR;
        };
        return new Problem(status.getReasonPhrase(), status.value(), code, detail);
    }
}
