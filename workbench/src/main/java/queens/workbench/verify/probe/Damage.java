package queens.workbench.verify.probe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Optional;
import java.util.regex.Pattern;
import queens.support.Message;

/** A way to spoil an input or an output. */
enum Damage {
    EMPTY,
    GARBAGE,
    CUT_SHORT,
    EXTRA_TEXT,
    HUGE_NUMBER,
    NOT_A_NUMBER,
    LEADING_ZERO,
    EXTRA_SPACES,
    BLANK_LINES;

    private static final Pattern NUMBER = Pattern.compile("(?<!\\S)-?+\\d++(?:\\.\\d++)?+(?!\\S)");

    Message description() {
        return switch (this) {
            case EMPTY -> Message.of("damage.empty");
            case GARBAGE -> Message.of("damage.garbage");
            case CUT_SHORT -> Message.of("damage.cut-short");
            case EXTRA_TEXT -> Message.of("damage.extra-text");
            case HUGE_NUMBER -> Message.of("damage.huge-number");
            case NOT_A_NUMBER -> Message.of("damage.not-a-number");
            case LEADING_ZERO -> Message.of("damage.leading-zero");
            case EXTRA_SPACES -> Message.of("damage.extra-spaces");
            case BLANK_LINES -> Message.of("damage.blank-lines");
        };
    }

    /** Empty if it does not apply to this file, as where there is no number to spoil. */
    Optional<byte[]> applyTo(byte[] file) {
        String text = new String(file, ISO_8859_1);
        String damaged = switch (this) {
            case EMPTY -> text.isBlank() ? text : "";
            case GARBAGE -> "\1\2?!\177 \377~\3\n";
            case CUT_SHORT -> withoutLastToken(text);
            case EXTRA_TEXT -> text + (text.endsWith("\n") ? "" : "\n") + "17 more\n";
            case HUGE_NUMBER -> NUMBER.matcher(text).replaceFirst("9".repeat(30));
            case NOT_A_NUMBER -> NUMBER.matcher(text).replaceAll("nan");
            case LEADING_ZERO ->
                NUMBER.matcher(text)
                        .replaceFirst(number -> number.group().startsWith("-")
                                ? "-0" + number.group().substring(1)
                                : "0$0");
            case EXTRA_SPACES -> text.replace(" ", "  ").replace("\n", " \n");
            case BLANK_LINES -> text.replace("\n", "\n\n");
        };
        return damaged.equals(text) ? Optional.empty() : Optional.of(damaged.getBytes(ISO_8859_1));
    }

    /** A file of one token is left whole, since {@link #EMPTY} covers it. */
    private static String withoutLastToken(String text) {
        String whole = text.stripTrailing();
        String rest = whole.substring(0, Math.max(whole.lastIndexOf(' '), whole.lastIndexOf('\n')) + 1);
        return rest.isBlank() ? text : rest.stripTrailing() + "\n";
    }
}
