package dev.backtrack.http;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.converter.ResolvedSchema;
import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.info.Info;
import io.swagger.v3.oas.annotations.servers.Server;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.BinarySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.springdoc.core.customizers.GlobalOperationComponentsCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Adds to each operation of the OpenAPI document what all share: replies, errors, the format and the timeout. */
@Component
@OpenAPIDefinition(
        servers = @Server(url = "/"),
        info =
                @Info(
                        title = "Backtrack",
                        version = "1",
                        description =
                                "Solves and generates Sudoku and N-Queens. An answer is OK (exactly one solution, proved),"
                                        + " MULTIPLE or NONE (proved); what cannot be proved in time is a 503."))
final class ApiDocs implements GlobalOperationComponentsCustomizer {
    private final Settings settings;

    ApiDocs(Settings settings) {
        this.settings = settings;
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Call.class);
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod route) {
        return operation;
    }

    @Override
    public Operation customize(Operation operation, Components components, HandlerMethod route) {
        Replies replies = route.getMethodAnnotation(Replies.class);
        if (replies == null) {
            return operation;
        }
        if (replies.formats().length > 1) {
            List<String> names = Arrays.stream(replies.formats())
                    .map(ParameterRule::lowerCase)
                    .toList();
            operation.addParametersItem(new QueryParameter()
                    .name(Parameters.FORMAT)
                    .description("Wins over the Accept header; the default is " + names.get(0))
                    .schema(new StringSchema()._enum(names)));
        }
        operation.addParametersItem(timeoutParameter());
        operation.getParameters().forEach(ApiDocs::tidy);
        return operation.responses(responses(replies, operation.getRequestBody() != null, components));
    }

    private Parameter timeoutParameter() {
        return new QueryParameter()
                .name(Parameters.TIMEOUT)
                .description("Milliseconds from arrival until the work is stopped")
                .schema(new IntegerSchema()
                        ._default(settings.defaultTimeout().toMillis())
                        .minimum(BigDecimal.ONE)
                        .maximum(BigDecimal.valueOf(settings.maxTimeout().toMillis())));
    }

    /** A parameter is left out and never null, and its choices are shown as people type them. */
    private static void tidy(Parameter parameter) {
        Schema<?> schema = parameter.getSchema();
        if (schema.getTypes() != null) {
            schema.setTypes(schema.getTypes().stream()
                    .filter(type -> !type.equals("null"))
                    .collect(Collectors.toSet()));
        }
        if (schema.getEnum() != null && schema.getEnum().get(0) instanceof String) {
            StringSchema lower = new StringSchema()
                    ._enum(schema.getEnum().stream()
                            .map(ParameterRule::lowerCase)
                            .toList());
            parameter.setSchema(
                    schema.getDefault() == null ? lower : lower._default(ParameterRule.lowerCase(schema.getDefault())));
        }
    }

    private static ApiResponses responses(Replies replies, boolean hasBody, Components components) {
        Content content = new Content();
        for (Format format : replies.formats()) {
            boolean typed = format == Format.JSON || (format == Format.NDJSON && replies.formats()[0] == format);
            Schema<?> plain = format == Format.PDF ? new BinarySchema() : new StringSchema();
            content.addMediaType(
                    format.mediaType(), new MediaType().schema(typed ? schemaOf(replies.value(), components) : plain));
        }
        ApiResponses responses = new ApiResponses()
                .addApiResponse(
                        "200", new ApiResponse().description("The answer").content(content));
        Content problem = new Content()
                .addMediaType(Problem.MEDIA_TYPE, new MediaType().schema(schemaOf(Problem.class, components)));
        BiConsumer<String, String> error = (status, description) -> responses.addApiResponse(
                status, new ApiResponse().description(description).content(problem));
        error.accept("400", (hasBody ? "INVALID_PUZZLE, " : "") + "INVALID_PARAMETER or UNSUPPORTED");
        error.accept("406", "NOT_ACCEPTABLE: Accept allows none of the formats");
        if (hasBody) {
            error.accept("413", "TOO_LARGE: the body is over its limit");
        }
        error.accept("429", "BUSY: try again after the seconds in Retry-After");
        error.accept("503", "TIMEOUT: nothing was proved before the deadline");
        return responses;
    }

    private static Schema<?> schemaOf(Class<?> type, Components components) {
        ResolvedSchema resolved =
                ModelConverters.getInstance(true).resolveAsResolvedSchema(new AnnotatedType(type).resolveAsRef(true));
        resolved.referencedSchemas.forEach(components::addSchemas);
        return resolved.schema;
    }
}
