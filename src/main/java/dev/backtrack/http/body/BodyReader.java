package dev.backtrack.http.body;

import org.springframework.util.function.ThrowingFunction;

/** A bean of this type lets routes take a {@code T} as an argument, read from the request's body. */
public record BodyReader<T>(Class<T> type, ThrowingFunction<PostedBody, T> reading) {}
