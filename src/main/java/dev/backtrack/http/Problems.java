package dev.backtrack.http;

import static java.util.Objects.requireNonNullElse;

import dev.backtrack.search.OutOfTimeException;
import dev.backtrack.text.InvalidPuzzleException;
import dev.backtrack.text.PlainText;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.JacksonIOException;

/** Turns whatever ended a request into problem JSON, or into a cut connection once the reply has begun. */
@RestControllerAdvice
final class Problems {
    private static final String ABANDONED = "abandoned";
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    static Problem notFound() {
        return Problem.of(ErrorCode.NOT_FOUND, "there is no such route; /swagger-ui.html lists them all");
    }

    static Problem internalError() {
        return Problem.of(ErrorCode.INTERNAL_ERROR, "the service failed; the cause is in its log");
    }

    static void write(Problem problem, HttpServletResponse response) throws IOException {
        response.resetBuffer();
        response.setStatus(problem.status());
        response.setCharacterEncoding((String) null);
        response.setContentType(Problem.MEDIA_TYPE);
        response.setHeader(HttpHeaders.ETAG, null);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        if (problem.code() == ErrorCode.BUSY) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "1");
        }
        Json.writeLine(problem, response.getOutputStream());
    }

    @ExceptionHandler
    void handle(Exception cause, HttpServletRequest request, HttpServletResponse response) {
        if (cause instanceof IOException
                || cause instanceof UncheckedIOException
                || (cause instanceof JacksonException && cause.getCause() instanceof IOException)) {
            LOG.debug("The client left", cause);
            Metrics.record(request, ABANDONED);
            Connection.of(request).abort();
        } else {
            send(problemFor(cause, request, response), request, response);
        }
    }

    private static Problem problemFor(Exception cause, HttpServletRequest request, HttpServletResponse response) {
        if (cause instanceof ProblemException expected) {
            return expected.problem();
        }
        if (cause instanceof InvalidPuzzleException invalid) {
            return Problem.of(ErrorCode.INVALID_PUZZLE, invalid.reason());
        }
        if (cause instanceof OutOfTimeException) {
            return Call.of(request).orElseThrow().timedOut().problem();
        }
        if (cause instanceof InvalidParameterException) {
            return Problem.of(
                    ErrorCode.INVALID_PARAMETER,
                    "the query string cannot be read; write it as name=value"
                            + " pairs in percent-encoded UTF-8, with %25 for a percent sign");
        }
        if (cause instanceof HttpRequestMethodNotSupportedException wrong) {
            String allowed = String.join(", ", requireNonNullElse(wrong.getSupportedMethods(), new String[] {"GET"}));
            response.setHeader(HttpHeaders.ALLOW, allowed);
            return Problem.of(
                    ErrorCode.METHOD_NOT_ALLOWED,
                    "this route takes " + allowed + ", not " + PlainText.quote(wrong.getMethod()));
        }
        return switch (cause instanceof ErrorResponse known
                ? known.getStatusCode().value()
                : 500) {
            case 404 -> notFound();
            case 406 ->
                Problem.of(ErrorCode.NOT_ACCEPTABLE, "Accept allows nothing that this route offers; leave it out");
            case 400, 415 ->
                Problem.of(ErrorCode.INVALID_PARAMETER, "the request does not fit this route; see /swagger-ui.html");
            default -> {
                LOG.error("A request failed", cause);
                yield internalError();
            }
        };
    }

    private static void send(Problem problem, HttpServletRequest request, HttpServletResponse response) {
        Metrics.record(
                request,
                problem.code() == ErrorCode.TIMEOUT && Connection.of(request).clientHasLeft()
                        ? ABANDONED
                        : problem.code());
        if (Connection.of(request).wasRefusedByTomcat()) {
            return;
        }
        try {
            if (response.isCommitted()) {
                response.flushBuffer();
                Connection.of(request).abort();
            } else {
                write(problem, response);
            }
        } catch (IOException | JacksonIOException e) {
            Connection.of(request).abort();
        }
    }
}
