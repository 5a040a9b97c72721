package queens.workbench.grade.roster;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a date with a time, as platforms and spreadsheets write it in English and Chinese. */
public final class StampText {
    private static final String TIME =
            "[ ,T]*+(?:(?:星期|周)\\S ?)?(?:at )?(?<before>[上下]午)? ?(?<hour>\\d\\d?)[:时](?<minute>\\d\\d)(?:[:分](?<second>\\d\\d)(?:\\.\\d++)?秒?|分)?"
                    + " ?(?<after>[ap]m|[上下]午)? ?(?<zone>Z|UTC|GMT|[+-]\\d\\d(?::?\\d\\d)?)?";
    private static final String WEEKDAY = "(?:[a-z]{3,9},? )?";

    /** In the last, the day and the month may be in either order. */
    private static final List<Pattern> FORMS = Stream.of(
                    "(?<year>\\d{4}) ?[-/.年] ?(?<month>\\d\\d?) ?[-/.月] ?(?<day>\\d\\d?+) ?日?",
                    WEEKDAY + "(?<day>\\d\\d?) (?<month>[a-z]{3,9}),? (?<year>\\d{4})",
                    WEEKDAY + "(?<month>[a-z]{3,9}) (?<day>\\d\\d?),? (?<year>\\d{4})",
                    "(?<day>\\d\\d?)[-/.](?<month>\\d\\d?)[-/.](?<year>\\d{4})")
            .map(date -> Pattern.compile("(?i)" + date + TIME))
            .toList();

    private StampText() {}

    /** In {@code local} time if the text has a zone. Empty for a date with no time, and for one such as 3/4/2026. */
    public static Optional<LocalDateTime> read(String text, ZoneId local) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("\\s++", " ")
                .strip();
        for (Pattern form : FORMS) {
            Matcher parts = form.matcher(plain);
            if (parts.matches()) {
                try {
                    return date(parts, form.equals(FORMS.get(FORMS.size() - 1)))
                            .map(date -> inZone(date.atTime(time(parts)), parts.group("zone"), local));
                } catch (DateTimeException noSuchTime) {
                    return Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<LocalDate> date(Matcher parts, boolean eitherOrder) {
        int year = Integer.parseInt(parts.group("year"));
        int month = month(parts.group("month"));
        int day = Integer.parseInt(parts.group("day"));
        if (!eitherOrder) {
            return Optional.of(LocalDate.of(year, month, day));
        }
        return day == month || Math.max(day, month) > 12
                ? Optional.of(LocalDate.of(year, Math.min(day, month), Math.max(day, month)))
                : Optional.empty();
    }

    /** 0 for a word that is no month. */
    private static int month(String text) {
        return Character.isDigit(text.charAt(0))
                ? Integer.parseInt(text)
                : Stream.of(Month.values())
                        .filter(month -> month.name().startsWith(text.toUpperCase(Locale.ROOT)))
                        .mapToInt(Month::getValue)
                        .findFirst()
                        .orElse(0);
    }

    private static LocalTime time(Matcher parts) {
        int hour = Integer.parseInt(parts.group("hour"));
        String half = parts.group("before") != null ? parts.group("before") : parts.group("after");
        if (half != null && hour <= 12) {
            hour = hour % 12 + (half.matches("(?i)pm|下午") ? 12 : 0);
        }
        return LocalTime.of(
                hour,
                Integer.parseInt(parts.group("minute")),
                Integer.parseInt(Objects.requireNonNullElse(parts.group("second"), "0")));
    }

    private static LocalDateTime inZone(LocalDateTime time, @Nullable String zone, ZoneId local) {
        return zone == null
                ? time
                : time.atZone(ZoneId.of(zone.toUpperCase(Locale.ROOT)))
                        .withZoneSameInstant(local)
                        .toLocalDateTime();
    }
}
