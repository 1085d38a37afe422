package dev.backtrack.sudoku.web.columns;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Pattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code include} parameter, which the solving and the generating batch share. */
public record IncludeQuery(
        @Parameter(description = ExtraColumn.DESCRIPTION)
        @Pattern(regexp = ExtraColumn.PATTERN, message = ExtraColumn.REQUIREMENT)
        @Nullable
        String include) {
    public List<ExtraColumn> included() {
        return ExtraColumn.parse(include);
    }
}
