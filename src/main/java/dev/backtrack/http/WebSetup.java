package dev.backtrack.http;

import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.convert.ApplicationConversionService;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.format.FormatterRegistry;
import org.springframework.http.HttpHeaders;
import org.springframework.validation.Validator;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.filter.CorsFilter;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(Settings.class)
final class WebSetup implements WebMvcConfigurer {
    private final Calls calls;
    private final Metrics metrics;

    WebSetup(Calls calls, Metrics metrics) {
        this.calls = calls;
        this.metrics = metrics;
    }

    /** A filter, so that errors carry the headers too. */
    @Bean
    CorsFilter corsFilter(Settings settings) {
        CorsConfiguration cors = new CorsConfiguration();
        cors.setAllowedOrigins(settings.corsOrigins());
        cors.setAllowedMethods(List.of("GET", "HEAD", "POST"));
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.setExposedHeaders(List.of(HttpHeaders.RETRY_AFTER, HttpHeaders.ETAG, HttpHeaders.LINK));
        cors.setMaxAge(Duration.ofHours(1));
        // Another origin gets no headers, which makes the browser refuse it; Spring's own 403 would be no problem JSON.
        return new CorsFilter(request -> cors.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) == null ? null : cors);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        // The metrics come first, so that they also see what the calls refuse.
        registry.addInterceptor(metrics);
        registry.addInterceptor(calls);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(calls);
    }

    /** Boot's converters read enums in any letter case. */
    @Override
    public void addFormatters(FormatterRegistry registry) {
        ApplicationConversionService.addApplicationConverters(registry);
    }

    /** {@link Parameters} has checked every limit already. */
    @Override
    public Validator getValidator() {
        return Validator.forInstanceOf(Object.class, (target, errors) -> {});
    }
}
