package dev.backtrack.http.errors;

import static java.util.Objects.requireNonNull;

import dev.backtrack.http.admission.ClientConnection;
import dev.backtrack.http.reply.CacheInterceptor;
import dev.backtrack.http.reply.JsonLines;
import dev.backtrack.http.route.Outcome;
import dev.backtrack.refusal.ErrorCode;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Sends the problem that an exception handler returns. It ignores {@code Accept}, and drops any buffered reply. */
@Component
public final class ProblemSender implements HandlerMethodReturnValueHandler {
    /**
     * This is nginx's status for a client that has left. It is never sent, and keeps hang-ups out of the 5xx metrics.
     */
    private static final int CLIENT_CLOSED_REQUEST = 499;

    private final JsonLines json;

    ProblemSender(JsonLines json) {
        this.json = json;
    }

    /**
     * Writes a problem to a response that has not been committed. The length is stated, so that the client has the
     * whole reply as soon as it is flushed.
     */
    public void write(Problem problem, HttpServletResponse response) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        json.write(problem, body);
        response.resetBuffer();
        response.setStatus(problem.status());
        response.setCharacterEncoding((String) null);
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.setContentLength(body.size());
        CacheInterceptor.forbidCaching(response);
        if (problem.code() == ErrorCode.BUSY) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "1");
        }
        body.writeTo(response.getOutputStream());
    }

    @Override
    public boolean supportsReturnType(MethodParameter returnType) {
        return returnType.getParameterType() == Problem.class;
    }

    /** Sends the problem, or cuts the connection if the reply has begun or {@code value} is null (the client left). */
    @Override
    public void handleReturnValue(
            @Nullable Object value, MethodParameter type, ModelAndViewContainer view, NativeWebRequest exchange)
            throws IOException {
        view.setRequestHandled(true);
        HttpServletRequest request = ((ServletWebRequest) exchange).getRequest();
        HttpServletResponse response = requireNonNull(((ServletWebRequest) exchange).getResponse());
        Problem problem = (Problem) value;
        Outcome.record(request, problem == null ? "abandoned" : problem.code());
        if (problem != null && !response.isCommitted()) {
            write(problem, response);
        } else {
            int status = problem == null ? CLIENT_CLOSED_REQUEST : problem.status();
            ClientConnection.find(request).ifPresent(connection -> connection.cut(status));
        }
    }
}
