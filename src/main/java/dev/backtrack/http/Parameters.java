package dev.backtrack.http;

import static java.util.Objects.requireNonNull;

import dev.backtrack.text.PlainText;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.BeanUtils;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The parameters that one route takes, read once from its signature. */
final class Parameters {
    static final String TIMEOUT = "timeoutMs";
    static final String FORMAT = "format";
    static final String CACHE_BUSTER = "_";

    /** A record whose components are query parameters. */
    private record Group(Constructor<?> constructor, List<ParameterRule> components) {}

    private final Map<String, ParameterRule> query = new LinkedHashMap<>();
    private final List<ParameterRule> path = new ArrayList<>();
    private final Map<Class<?>, Group> groups = new HashMap<>();

    Parameters(Method route, List<Format> formats, Settings settings) {
        for (Parameter parameter : route.getParameters()) {
            if (parameter.isAnnotationPresent(ParameterObject.class)) {
                addGroup(parameter.getType());
            } else if (parameter.isAnnotationPresent(RequestParam.class)) {
                add(ParameterRule.of(parameter.getName(), parameter.getType(), parameter));
            } else if (parameter.isAnnotationPresent(PathVariable.class)) {
                path.add(ParameterRule.of(parameter.getName(), parameter.getType(), parameter));
            }
        }
        add(ParameterRule.choice(FORMAT, formats));
        add(ParameterRule.range(TIMEOUT, 1, settings.maxTimeout().toMillis(), millis -> millis));
    }

    void check(Map<String, String> pathValues, Map<String, String[]> queryValues) {
        path.forEach(rule -> rule.read(pathValues.getOrDefault(rule.name(), "")));
        queryValues.forEach((name, values) -> {
            if (!name.equals(CACHE_BUSTER)) {
                check(name, values);
            }
        });
    }

    /** Makes a {@link ParameterObject}. Spring would fill it from headers too, unchecked, and double a solve's cost. */
    Object fill(Class<?> type, Map<String, String[]> queryValues) {
        Group group = requireNonNull(groups.get(type));
        @Nullable Object[] arguments = new Object[group.components().size()];
        for (int at = 0; at < arguments.length; at++) {
            ParameterRule rule = group.components().get(at);
            String[] values = queryValues.get(rule.name());
            arguments[at] = values == null ? null : rule.read(values[0]);
        }
        return BeanUtils.instantiateClass(group.constructor(), arguments);
    }

    private void check(String name, String[] values) {
        ParameterRule rule = query.get(name);
        if (rule == null) {
            throw ErrorCode.INVALID_PARAMETER.because("there is no parameter " + PlainText.quote(name)
                    + " here; the known ones are " + String.join(", ", query.keySet()));
        }
        if (values.length > 1) {
            throw ErrorCode.INVALID_PARAMETER.because(name + " is given " + values.length + " times; give it once");
        }
        rule.read(values[0]);
    }

    private void addGroup(Class<?> type) {
        List<ParameterRule> rules = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            rules.add(ParameterRule.of(component.getName(), component.getType(), component.getAccessor()));
        }
        rules.forEach(this::add);
        groups.put(type, new Group(BeanUtils.getResolvableConstructor(type), rules));
    }

    private void add(ParameterRule rule) {
        query.put(rule.name(), rule);
    }
}
