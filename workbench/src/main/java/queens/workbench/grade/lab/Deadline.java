package queens.workbench.grade.lab;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.support.Message;
import queens.support.message.InvalidValueException;
import queens.support.text.Excerpt;

/** Reads the last moment for handing in, as a teacher types it or a spreadsheet saves it. */
public final class Deadline {
    private static final Pattern FORM = Pattern.compile(
            "\\A(\\d{1,4}+)[-/.年](\\d\\d?+)[-/.月](\\d{1,4}+)日?+(?:[ T]*+(\\d\\d?+):(\\d\\d)(?::(\\d\\d))?+ *+([AaPp][Mm])?+)?+\\z");

    private static final LocalTime END_OF_DAY = LocalTime.of(23, 59, 59);

    private Deadline() {}

    /** A day lasts to its end, and so does a minute: work that comes at 23:59:30 is in time for 23:59. */
    public static LocalDateTime parse(String text) {
        Matcher parts =
                FORM.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).strip());
        if (!parts.matches()) {
            throw unreadable(text);
        }
        try {
            return dayOf(parts, text).atTime(timeOf(parts));
        } catch (DateTimeException e) {
            throw unreadable(text);
        }
    }

    private static LocalDate dayOf(Matcher parts, String text) {
        int first = Integer.parseInt(parts.group(1));
        int second = Integer.parseInt(parts.group(2));
        int third = Integer.parseInt(parts.group(3));
        if (parts.group(1).length() == 4) {
            return LocalDate.of(first, second, third);
        }
        if (parts.group(3).length() < 4) {
            throw unreadable(text);
        }
        if (first != second && Math.max(first, second) <= 12) {
            throw new InvalidValueException(Message.of("lab.ambiguous-time", Excerpt.line(text, 40)));
        }
        return LocalDate.of(third, Math.min(first, second), Math.max(first, second));
    }

    private static LocalTime timeOf(Matcher parts) {
        if (parts.group(4) == null) {
            return END_OF_DAY;
        }
        int hour = Integer.parseInt(parts.group(4));
        if (parts.group(7) != null) {
            hour = hour % 12 + (parts.group(7).equalsIgnoreCase("pm") ? 12 : 0);
        }
        // A spreadsheet adds :00 to a time that was typed without seconds.
        int second = parts.group(6) == null || parts.group(6).equals("00") ? 59 : Integer.parseInt(parts.group(6));
        return hour == 24 && parts.group(5).equals("00")
                ? END_OF_DAY
                : LocalTime.of(hour, Integer.parseInt(parts.group(5)), second);
    }

    private static InvalidValueException unreadable(String text) {
        return new InvalidValueException(Message.of("lab.bad-time", Excerpt.line(text, 40)));
    }
}
