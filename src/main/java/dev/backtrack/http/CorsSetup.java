package dev.backtrack.http;

import dev.backtrack.http.admission.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.DefaultCorsProcessor;
import org.springframework.web.filter.CorsFilter;

/** Opens the API to the origins in the settings. It is a filter, so that errors carry the headers too. */
@Configuration(proxyBeanMethods = false)
final class CorsSetup {
    @Bean
    CorsFilter corsFilter(Settings settings) {
        CorsConfiguration cors = new CorsConfiguration();
        cors.setAllowedOrigins(settings.corsOrigins());
        // A wrong method gets the 405 that names the right ones, which a browser may then read.
        cors.addAllowedMethod(CorsConfiguration.ALL);
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.setExposedHeaders(List.of(HttpHeaders.RETRY_AFTER, HttpHeaders.ETAG, HttpHeaders.LINK));
        cors.setMaxAge(Duration.ofHours(1));
        CorsFilter filter = new CorsFilter(request -> cors);
        filter.setCorsProcessor(new NeverRefusing());
        return filter;
    }

    /** Another origin gets its answer without permission, which makes the browser refuse it. Spring would send a 403. */
    private static final class NeverRefusing extends DefaultCorsProcessor {
        @Override
        public boolean processRequest(
                @Nullable CorsConfiguration cors, HttpServletRequest request, HttpServletResponse response)
                throws IOException {
            super.processRequest(cors, request, response);
            return true;
        }

        @Override
        protected void rejectRequest(ServerHttpResponse response) {}
    }
}
