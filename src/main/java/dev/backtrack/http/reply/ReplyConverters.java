package dev.backtrack.http.reply;

import dev.backtrack.http.route.Format;
import java.io.IOException;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.serializer.Serializer;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.http.converter.json.JacksonJsonHttpMessageConverter;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.json.JsonMapper;

/** The message converters for replies. */
@Configuration(proxyBeanMethods = false)
final class ReplyConverters implements WebMvcConfigurer {
    private final JsonMapper mapper;

    ReplyConverters(JsonMapper mapper) {
        this.mapper = mapper;
    }

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        converters
                .withJsonConverter(new JacksonJsonHttpMessageConverter(mapper) {
                    /** A terminal wants a line break at the end. */
                    @Override
                    protected void writeSuffix(JsonGenerator generator, Object value) {
                        generator.writeRaw('\n');
                    }
                })
                .addCustomConverter(new WriteOnly<>(Reply.AsText.class, Format.TEXT, Reply.AsText::writeText))
                .addCustomConverter(new WriteOnly<>(Reply.AsSvg.class, Format.SVG, Reply.AsSvg::writeSvg));
    }

    private static final class WriteOnly<T> extends AbstractHttpMessageConverter<T> {
        private final Class<T> type;
        private final Serializer<T> writer;

        WriteOnly(Class<T> type, Format format, Serializer<T> writer) {
            super(format.mediaType());
            this.type = type;
            this.writer = writer;
        }

        @Override
        protected void writeInternal(T reply, HttpOutputMessage message) throws IOException {
            writer.serialize(reply, message.getBody());
        }

        @Override
        protected boolean supports(Class<?> candidate) {
            return type.isAssignableFrom(candidate);
        }

        @Override
        protected T readInternal(Class<? extends T> target, HttpInputMessage message) {
            throw new HttpMessageNotReadableException("Replies are only written", message);
        }
    }
}
