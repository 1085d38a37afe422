package dev.backtrack.sudoku.web.columns;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Pattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parameter that both batches have. */
public record IncludeQuery(
        @Parameter(description = Include.DESCRIPTION)
        @Pattern(regexp = Include.PATTERN, message = Include.RULE)
        @Nullable
        String include) {
    public List<Include> included() {
        return Include.parse(include);
    }
}
