package dev.backtrack.http;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.backtrack.text.PlainText;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The parameters that one route takes, read from its signature, and the words for what each allows. */
final class Parameters {
    static final String TIMEOUT = "timeoutMs";
    static final String FORMAT = "format";

    static final String CACHE_BUSTER = "_";

    /** Spring alone would take 0x10 for a number, yes for a boolean, and an empty value for the default. */
    private record Rule(String allowed, Predicate<String> test) {}

    private final Map<String, Rule> query = new LinkedHashMap<>();
    private final Map<String, Rule> path = new HashMap<>();

    Parameters(Method route, Settings settings) {
        for (java.lang.reflect.Parameter parameter : route.getParameters()) {
            if (parameter.isAnnotationPresent(ParameterObject.class)) {
                for (RecordComponent component : parameter.getType().getRecordComponents()) {
                    query.put(component.getName(), rule(component.getType(), component.getAccessor()));
                }
            } else if (parameter.isAnnotationPresent(RequestParam.class)) {
                query.put(parameter.getName(), rule(parameter.getType(), parameter));
            } else if (parameter.isAnnotationPresent(PathVariable.class)) {
                path.put(parameter.getName(), rule(parameter.getType(), parameter));
            }
        }
        query.put(FORMAT, new Rule("", value -> true));
        query.put(TIMEOUT, range(1, settings.maxTimeout().toMillis()));
    }

    static ProblemException invalid(String name, String allowed, String value) {
        return ErrorCode.INVALID_PARAMETER.because(name + " must be " + allowed + ", not " + PlainText.quote(value));
    }

    static String oneOf(List<?> choices) {
        return "one of " + choices.stream().map(Parameters::lowerCase).collect(joining(", "));
    }

    static String lowerCase(Object constant) {
        return constant.toString().toLowerCase(Locale.ROOT);
    }

    void check(Map<String, String> pathValues, Map<String, String[]> queryValues) {
        path.forEach((name, rule) -> check(name, rule, pathValues.getOrDefault(name, "")));
        queryValues.forEach((name, values) -> {
            Rule rule = query.get(name);
            if (rule == null && !name.equals(CACHE_BUSTER)) {
                throw ErrorCode.INVALID_PARAMETER.because("there is no parameter " + PlainText.quote(name)
                        + " here; the known ones are " + String.join(", ", query.keySet()));
            }
            if (rule != null && values.length > 1) {
                throw ErrorCode.INVALID_PARAMETER.because(name + " is given " + values.length + " times; give it once");
            }
            if (rule != null) {
                check(name, rule, values[0]);
            }
        });
    }

    private static void check(String name, Rule rule, String value) {
        if (!rule.test().test(value)) {
            throw invalid(name, rule.allowed(), value);
        }
    }

    private static Rule rule(Class<?> type, AnnotatedElement declaration) {
        if (type == String.class) {
            Pattern pattern = requireNonNull(declaration.getAnnotation(Pattern.class), "Every text has a limit");
            return new Rule(pattern.message(), value -> value.matches(pattern.regexp()));
        }
        if (type.isEnum() || type == boolean.class || type == Boolean.class) {
            List<?> choices = type.isEnum() ? List.of(type.getEnumConstants()) : List.of(true, false);
            return new Rule(
                    oneOf(choices),
                    value -> choices.stream().map(Parameters::lowerCase).anyMatch(lowerCase(value)::equals));
        }
        Min min = requireNonNull(declaration.getAnnotation(Min.class), "Every number has a limit");
        return range(
                min.value(),
                requireNonNull(declaration.getAnnotation(Max.class)).value());
    }

    private static Rule range(long min, long max) {

        return new Rule(
                "a whole number from " + min + " to " + max,
                value -> value.matches("[0-9]{1,18}") && Long.parseLong(value) >= min && Long.parseLong(value) <= max);
    }
}
