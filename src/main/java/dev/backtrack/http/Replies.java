package dev.backtrack.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What a route answers with. It drives both the choice of format and the OpenAPI document. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Replies {
    /** The record behind a JSON reply, or behind each line of an NDJSON one. */
    Class<?> value() default Void.class;

    /** The first is the default. */
    Format[] formats() default Format.JSON;

    /** What to change after a timeout, apart from {@code timeoutMs}. */
    String onTimeout() default "";
}
