package queens.cli;

import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine.TypeConversionException;
import queens.board.Problem;
import queens.generator.Family;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.workbench.export.ExportFormat;

/** Option values that picocli does not know. */
final class Converters {
    private Converters() {}

    static Problem problem(String text) {
        return Problem.byId(text.toLowerCase(Locale.ROOT)).orElseThrow(() -> notAmong(text, Problem.values()));
    }

    static Family family(String text) {
        return Family.byId(text.toLowerCase(Locale.ROOT)).orElseThrow(() -> notAmong(text, Family.values()));
    }

    static ExportFormat format(String text) {
        return ExportFormat.byId(text.toLowerCase(Locale.ROOT))
                .orElseThrow(() -> notAmong(text, ExportFormat.values()));
    }

    static Duration seconds(String text) {
        try {
            Duration time = Limits.parseSeconds(text);
            if (time.isZero()) {
                throw new TypeConversionException("expected at least 0.001 seconds");
            }
            return time;
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(String.valueOf(e.getMessage()));
        }
    }

    /** Refuses a number outside a range, naming its option. */
    static int within(String option, int value, int least, int most) throws RequestException {
        if (value < least || value > most) {
            throw new RequestException(option + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    private static TypeConversionException notAmong(String text, Object[] choices) {
        return new TypeConversionException("expected one of "
                + Arrays.stream(choices).map(Object::toString).collect(Collectors.joining(", ")) + "; found \"" + text
                + "\"");
    }
}
