package dev.backtrack.http.route;

import static java.util.stream.Collectors.joining;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.util.ClassUtils;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;

/** The parameters that a route declares. They are used to spot an unknown name, and to say what a known one allows. */
public final class RouteParameters {
    public static final String TIMEOUT = "timeoutMs";
    public static final String FORMAT = "format";

    /** A method's parameter or a record's component. */
    record Declaration(Class<?> type, AnnotatedElement annotations) {}

    private static final Map<Method, RouteParameters> BY_ROUTE = new ConcurrentHashMap<>();

    private final Map<String, Declaration> declared = new LinkedHashMap<>();
    private final Set<String> inQuery = new LinkedHashSet<>();

    private RouteParameters(Method route) {
        for (java.lang.reflect.Parameter parameter : route.getParameters()) {
            if (parameter.isAnnotationPresent(ParameterObject.class)) {
                addComponentsOf(parameter.getType());
            } else {
                declared.put(parameter.getName(), new Declaration(parameter.getType(), parameter));
            }
            if (parameter.isAnnotationPresent(RequestParam.class)) {
                inQuery.add(parameter.getName());
            }
        }
        BodyOptions options = AnnotatedElementUtils.findMergedAnnotation(route, BodyOptions.class);
        if (options != null) {
            addComponentsOf(options.value());
        }
        inQuery.addAll(List.of(FORMAT, TIMEOUT));
        if (Format.offeredBy(route).contains(Format.PNG)) {
            inQuery.add(PngWidth.NAME);
        }
    }

    public static RouteParameters of(HandlerMethod route) {
        return BY_ROUTE.computeIfAbsent(route.getMethod(), RouteParameters::new);
    }

    /** Says what a parameter allows, as in "must be one of true, false". It is empty for a text parameter. */
    public Optional<String> requirementOn(String name) {
        Declaration parameter = declared.get(name);
        if (parameter == null || parameter.type() == String.class) {
            return Optional.empty();
        }
        OneOf numbers = parameter.annotations().getAnnotation(OneOf.class);
        if (numbers != null) {
            return Optional.of("must be one of "
                    + Arrays.stream(numbers.value()).mapToObj(String::valueOf).collect(joining(", ")));
        }
        Min min = parameter.annotations().getAnnotation(Min.class);
        Max max = parameter.annotations().getAnnotation(Max.class);
        if (min != null && max != null) {
            return Optional.of(StrictBinding.rangeRequirement(min.value(), max.value()));
        }
        Class<?> type = ClassUtils.resolvePrimitiveIfNecessary(parameter.type());
        return Optional.ofNullable(type == Boolean.class ? new Object[] {true, false} : type.getEnumConstants())
                .map(choices -> Arrays.stream(choices).map(Object::toString).collect(joining(", ")))
                .map(choices -> "must be one of " + choices.toLowerCase(Locale.ROOT));
    }

    Set<String> namesInQuery() {
        return inQuery;
    }

    private void addComponentsOf(Class<?> record) {
        for (RecordComponent component : record.getRecordComponents()) {
            declared.put(component.getName(), new Declaration(component.getType(), component.getAccessor()));
            inQuery.add(component.getName());
        }
    }
}
