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
        REQUEST,
        /** The request too, but if it is left out the longest allowed applies. */
        LONG_REQUEST,
        /** Each puzzle of a stream. The whole has the stream timeout. */
        EACH_ITEM,
        /** The whole of a stream, if it is given. If not, the stream timeout applies. */
        WHOLE_STREAM
    }

    /** When the same request always gets the same reply. */
    enum Repeatable {
        NOT_PROMISED,
        WITH_A_SEED,
        ALWAYS
    }

    Timeout timeout() default Timeout.REQUEST;

    /** What to change after a timeout, apart from {@code timeoutMs}. */
    String onTimeout() default "";

    Repeatable repeatable() default Repeatable.NOT_PROMISED;
}
