package dev.backtrack.http;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.backtrack.text.PlainText;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import java.lang.reflect.AnnotatedElement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Reads one parameter's value, or says what it allows. Spring alone would take 0x10 for a number, yes for a boolean,
 * and an empty value for the default.
 */
record ParameterRule(String name, String allowed, Function<String, Optional<?>> parser) {
    private static final Predicate<String> WHOLE_NUMBER = matching("[0-9]{1,18}");

    /** The rule that a parameter's type and its annotations state. */
    static ParameterRule of(String name, Class<?> type, AnnotatedElement declaration) {
        if (type == String.class) {
            Pattern pattern = requireNonNull(declaration.getAnnotation(Pattern.class), "Every text has a limit");
            Predicate<String> fits = matching(pattern.regexp());
            return new ParameterRule(
                    name, pattern.message(), text -> Optional.of(text).filter(fits));
        }
        if (type.isEnum() || type == boolean.class || type == Boolean.class) {
            return choice(name, type.isEnum() ? List.of(type.getEnumConstants()) : List.of(true, false));
        }
        Min min = requireNonNull(declaration.getAnnotation(Min.class), "Every number has a limit");
        Max max = requireNonNull(declaration.getAnnotation(Max.class), "Every number has a limit");
        return range(name, min.value(), max.value(), type == Integer.class ? Long::intValue : number -> number);
    }

    static ParameterRule choice(String name, List<?> choices) {
        return new ParameterRule(
                name,
                "one of " + choices.stream().map(ParameterRule::lowerCase).collect(joining(", ")),
                text -> choices.stream()
                        .filter(choice -> lowerCase(choice).equals(lowerCase(text)))
                        .findFirst());
    }

    static ParameterRule range(String name, long min, long max, Function<Long, Number> toType) {
        return new ParameterRule(
                name,
                "a whole number from " + min + " to " + max,
                text -> Optional.of(text)
                        .filter(WHOLE_NUMBER)
                        .map(Long::valueOf)
                        .filter(number -> number >= min && number <= max)
                        .map(toType));
    }

    static String lowerCase(Object constant) {
        return constant.toString().toLowerCase(Locale.ROOT);
    }

    Object read(String text) {
        return parser.apply(text)
                .orElseThrow(() -> ErrorCode.INVALID_PARAMETER.because(
                        name + " must be " + allowed + ", not " + PlainText.quote(text)));
    }

    private static Predicate<String> matching(String regex) {
        return java.util.regex.Pattern.compile(regex).asMatchPredicate();
    }
}
