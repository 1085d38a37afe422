package dev.backtrack.http.route;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a route that computes: it takes {@code timeoutMs} and {@code format}, and is admitted, metered and documented. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface ComputeEndpoint {
    /** What {@code timeoutMs} limits. */
    enum Timeout {
        /** The timeout limits the whole request. */
        REQUEST,
        /** The timeout limits the whole request, and defaults to the longest that is allowed. */
        LONG_REQUEST,
        /** The timeout limits each puzzle of a stream. The stream as a whole has the stream timeout setting. */
        EACH_ITEM,
        /** The timeout limits the whole stream, and defaults to the stream timeout setting. */
        WHOLE_STREAM
    }

    /** Whether the same request always gets the same reply, which lets the reply be cached. */
    enum Repeatable {
        NOT_PROMISED,
        WITH_A_SEED,
        ALWAYS
    }

    Timeout timeout() default Timeout.REQUEST;

    /** The advice in a timeout error, besides raising {@code timeoutMs}. An example is "add givens". */
    String onTimeout() default "";

    Repeatable repeatable() default Repeatable.NOT_PROMISED;
}
