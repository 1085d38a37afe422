package dev.backtrack.http.route;

import dev.backtrack.refusal.ErrorCode;
import dev.backtrack.text.PlainText;
import java.beans.PropertyEditorSupport;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.springframework.beans.propertyeditors.CustomBooleanEditor;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;
import org.springframework.util.ObjectUtils;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.InitBinder;
import org.springframework.web.servlet.support.ExtendedServletRequestDataBinder;

/**
 * Makes Spring's binding strict. By default it takes 0x10 for a number, "yes" for true, and a header for a parameter.
 */
@ControllerAdvice(basePackages = "dev.backtrack")
public final class StrictBinding {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[0-9]{1,18}");

    /** Reads the parameter {@code name}, or refuses it with the range that it allows. */
    public static long wholeNumberBetween(long min, long max, String name, String text) {
        OptionalLong number = wholeNumber(text);
        if (number.isEmpty() || number.getAsLong() < min || number.getAsLong() > max) {
            throw ErrorCode.INVALID_PARAMETER.because(
                    name + " " + rangeRequirement(min, max) + ", not " + PlainText.quote(text));
        }
        return number.getAsLong();
    }

    static String rangeRequirement(long min, long max) {
        return "must be a whole number from " + min + " to " + max;
    }

    /** Registers editors and not converters, because Spring tries its own lenient editors when a converter fails. */
    @InitBinder
    void makeStrict(WebDataBinder binder) {
        if (binder instanceof ExtendedServletRequestDataBinder extended) {
            extended.setHeaderPredicate(header -> false);
        }
        for (Class<?> type : List.of(boolean.class, Boolean.class)) {
            binder.registerCustomEditor(type, new CustomBooleanEditor("true", "false", false));
        }
        for (Class<?> type : List.of(int.class, long.class, Number.class)) {
            binder.registerCustomEditor(type, new DecimalEditor());
        }
    }

    /** Parses decimal digits, and is empty for any other text. */
    private static OptionalLong wholeNumber(String text) {
        return WHOLE_NUMBER.matcher(text).matches() ? OptionalLong.of(Long.parseLong(text)) : OptionalLong.empty();
    }

    private static final class DecimalEditor extends PropertyEditorSupport {
        @Override
        public void setAsText(String text) {
            setValue(wholeNumber(text).orElseThrow(IllegalArgumentException::new));
        }
    }

    /** Reads an enum constant in any letter case. */
    public static final class ChoiceInAnyCase implements ConverterFactory<String, Enum<?>> {
        @Override
        public <T extends Enum<?>> Converter<String, T> getConverter(Class<T> type) {
            return text -> ObjectUtils.caseInsensitiveValueOf(type.getEnumConstants(), text);
        }
    }
}
