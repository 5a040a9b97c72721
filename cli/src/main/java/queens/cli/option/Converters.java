package queens.cli.option;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine;
import queens.cli.terminal.UserLanguage;
import queens.generator.Family;
import queens.problem.ProblemDefinition;
import queens.problem.catalogue.Problems;
import queens.suite.Limits;
import queens.suite.parts.Compare;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;
import queens.workbench.export.ExportFormat;
import queens.workbench.grade.lab.Deadline;

/** Option values that picocli does not know. */
public final class Converters {
    private Converters() {}

    /** A value that an option does not take. */
    public static final class BadValue extends CommandLine.TypeConversionException {
        private static final long serialVersionUID = 1;

        public final transient Message message;

        BadValue(Message message) {
            super(message.toString());
            this.message = message;
        }
    }

    public static void registerOn(CommandLine line) {
        line.registerConverter(
                        ProblemDefinition.class,
                        text -> Problems.byId(text.toLowerCase(Locale.ROOT))
                                .orElseThrow(() -> notAmong(
                                        text,
                                        Problems.BUILT_IN.stream()
                                                .map(ProblemDefinition::title)
                                                .toList())))
                .registerConverter(
                        Family.class,
                        text -> Family.byId(text.toLowerCase(Locale.ROOT))
                                .orElseThrow(() -> notAmong(text, List.of(Family.values()))))
                .registerConverter(
                        ExportFormat.class,
                        text -> ExportFormat.byId(text.toLowerCase(Locale.ROOT))
                                .orElseThrow(() -> notAmong(text, List.of(ExportFormat.values()))))
                .registerConverter(
                        Compare.class,
                        text -> Compare.byId(text).orElseThrow(() -> notAmong(text, List.of(Compare.values()))))
                .registerConverter(
                        Locale.class,
                        text -> UserLanguage.named(text).orElseThrow(() -> notAmong(text, List.of("en", "zh"))))
                .registerConverter(BigDecimal.class, Converters::tolerance)
                .registerConverter(Duration.class, Converters::seconds);
    }

    /** Why an option does not take the value that it was given. */
    public static Message whyInvalid(CommandLine.ParameterException e) {
        if (e.getCause() instanceof BadValue ours) {
            return ours.message;
        }
        Class<?> type = e.getArgSpec().type();
        if (type.isEnum()) {
            return Message.of(
                    "usage.not-among",
                    Messages.list(Stream.of(type.getEnumConstants())
                            .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                            .toList()),
                    e.getValue());
        }
        return List.of(int.class, long.class, Integer.class, Long.class).contains(type)
                ? Message.of("usage.not-whole", e.getValue())
                : Message.of("usage.not-usable", e.getValue());
    }

    /** Refuses a number outside a range. {@code option} is its name, or a message that gives it. */
    public static int within(Object option, int value, int least, int most) throws RequestException {
        if (value < least || value > most) {
            throw new RequestException(Message.of("job.out-of-range", option, least, most, value));
        }
        return value;
    }

    private static BigDecimal tolerance(String text) {
        if (!text.matches("(\\d{1,9}\\.?\\d{0,30}|\\.\\d{1,30})([eE]-?\\d{1,2})?")) {
            throw new BadValue(Message.of("usage.not-a-tolerance", text));
        }
        return new BigDecimal(text);
    }

    private static Duration seconds(String text) {
        try {
            Duration time = Limits.parseSeconds(text);
            if (time.isZero()) {
                throw new BadValue(Message.of("usage.too-short"));
            }
            return time;
        } catch (IllegalArgumentException e) {
            throw new BadValue(Messages.describe(e));
        }
    }

    private static BadValue notAmong(String text, List<?> choices) {
        return new BadValue(Message.of("usage.not-among", Messages.list(choices), text));
    }

    /** Such as 10 or 12.5%. */
    public static final class Percent implements CommandLine.ITypeConverter<BigDecimal> {
        @Override
        public BigDecimal convert(String text) {
            if (!text.matches("(100|\\d\\d?(\\.\\d{1,9})?)%?")) {
                throw new BadValue(Message.of("cli.bad-percent", text));
            }
            return new BigDecimal(text.replace("%", ""));
        }
    }

    public static final class Time implements CommandLine.ITypeConverter<LocalDateTime> {
        @Override
        public LocalDateTime convert(String text) {
            try {
                return Deadline.parse(text);
            } catch (InvalidValueException e) {
                throw new BadValue(Messages.describe(e));
            }
        }
    }

    public static final class Points implements CommandLine.ITypeConverter<BigDecimal> {
        @Override
        public BigDecimal convert(String text) {
            if (!text.matches("\\d{1,9}(\\.\\d{1,9})?") || new BigDecimal(text).signum() == 0) {
                throw new BadValue(Message.of("cli.bad-points", text));
            }
            return new BigDecimal(text);
        }
    }
}
