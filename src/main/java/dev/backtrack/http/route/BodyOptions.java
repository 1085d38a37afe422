package dev.backtrack.http.route;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the record of query parameters that say how to read a route's body. They are not in the route's signature, so
 * the check of parameter names and the OpenAPI document find them here.
 */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
public @interface BodyOptions {
    Class<? extends Record> value();
}
