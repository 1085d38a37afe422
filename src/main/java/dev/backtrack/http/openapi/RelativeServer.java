package dev.backtrack.http.openapi;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.servers.Server;
import java.util.List;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Sets the document's server URL to the prefix of the current request: the context path, or a proxy's prefix. */
@Component
final class RelativeServer implements GlobalOpenApiCustomizer {
    @Override
    public void customise(OpenAPI document) {
        document.setServers(List.of(new CurrentPrefix()));
    }

    /**
     * Looks the prefix up as the document is written. All requests share one cached document, so a prefix stored in
     * it, as springdoc's own {@code ServerBaseUrlCustomizer} would do, could reach another request's reply.
     */
    private static final class CurrentPrefix extends Server {
        @Override
        public String getUrl() {
            String prefix = RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current
                    ? current.getRequest().getContextPath()
                    : "";
            return prefix.isEmpty() ? "/" : prefix;
        }
    }
}
