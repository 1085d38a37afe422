package dev.backtrack.http.errors;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.backtrack.http.route.RouteParameters;
import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.text.PlainText;
import org.jspecify.annotations.Nullable;
import org.springframework.context.MessageSourceResolvable;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.validation.BindException;
import org.springframework.validation.FieldError;
import org.springframework.validation.method.ParameterValidationResult;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.annotation.HandlerMethodValidationException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;

/**
 * Turns Spring's binding and validation errors into problems with a detail such as "limit must be a whole number from 1
 * to 1000, not 'x'".
 */
@Order(Ordered.HIGHEST_PRECEDENCE)
@ControllerAdvice(basePackages = "dev.backtrack")
final class ParameterAdvice {
    @ExceptionHandler
    Problem wrongType(MethodArgumentTypeMismatchException wrong, HandlerMethod route) {
        return problem(wrong.getName(), wrong.getValue(), null, route);
    }

    @ExceptionHandler
    Problem wrongInRecord(BindException wrong, HandlerMethod route) {
        return problem(requireNonNull(wrong.getFieldError()), route);
    }

    @ExceptionHandler
    Problem brokenConstraint(HandlerMethodValidationException wrong, HandlerMethod route) {
        ParameterValidationResult first = wrong.getParameterValidationResults().get(0);
        MessageSourceResolvable error = first.getResolvableErrors().get(0);
        String name = first.getMethodParameter().getParameter().getName();
        return error instanceof FieldError field
                ? problem(field, route)
                : problem(name, first.getArgument(), error.getDefaultMessage(), route);
    }

    private static Problem problem(FieldError error, HandlerMethod route) {
        return problem(
                error.getField(),
                error.getRejectedValue(),
                error.isBindingFailure() ? null : error.getDefaultMessage(),
                route);
    }

    /**
     * A constraint's {@code message} names only the bound that was exceeded, so the parameter's whole range is given
     * instead where it is known.
     */
    private static Problem problem(String name, @Nullable Object value, @Nullable String message, HandlerMethod route) {
        String requirement =
                RouteParameters.of(route).requirementOn(name).orElse(requireNonNullElse(message, "cannot be read"));
        return Problem.of(
                ErrorCode.INVALID_PARAMETER,
                name + " " + requirement + ", not " + PlainText.quote(String.valueOf(value)));
    }
}
