package dev.backtrack.sudoku.web;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Pattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parameter that both batches have. */
record IncludeQuery(
        @Parameter(description = Include.DESCRIPTION)
        @Pattern(regexp = Include.PATTERN, message = Include.RULE)
        @Nullable
        String include) {
    List<Include> included() {
        return Include.parse(include);
    }
}
