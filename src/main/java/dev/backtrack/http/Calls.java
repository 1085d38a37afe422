package dev.backtrack.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;

/** Checks the parameters of each request to a route with {@link Replies}, then opens its {@link Call} and ends it. */
@Component
final class Calls implements HandlerInterceptor, HandlerMethodArgumentResolver {
    private final Settings settings;
    private final Capacity capacity;
    private final Map<Method, Parameters> parameters = new ConcurrentHashMap<>();

    Calls(Settings settings, Capacity capacity) {
        this.settings = settings;
        this.capacity = capacity;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        Replies replies = handler instanceof HandlerMethod route ? route.getMethodAnnotation(Replies.class) : null;
        if (replies != null) {
            parameters
                    .computeIfAbsent(
                            ((HandlerMethod) handler).getMethod(),
                            route -> new Parameters(route, List.of(replies.formats()), settings))
                    .check(pathValues(request), request.getParameterMap());
            request.setAttribute(Call.ATTRIBUTE, new Call(request, response, settings, capacity, replies));
        }
        return true;
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception cause) {
        Call.of(request).ifPresent(Call::end);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Call.class || parameter.hasParameterAnnotation(ParameterObject.class);
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer view,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        if (parameter.getParameterType() != Call.class) {
            return requireNonNull(parameters.get(parameter.getMethod()))
                    .fill(parameter.getParameterType(), request.getParameterMap());
        }
        requireNonNull(view).setRequestHandled(true);
        return Call.of(requireNonNull(request.getNativeRequest(HttpServletRequest.class)))
                .orElseThrow();
    }

    @SuppressWarnings("unchecked")
    private static Map<String, String> pathValues(HttpServletRequest request) {
        return (Map<String, String>)
                requireNonNullElse(request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE), Map.of());
    }
}
