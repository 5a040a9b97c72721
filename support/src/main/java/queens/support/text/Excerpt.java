package queens.support.text;

import java.util.Locale;
import queens.support.Message;

/** Cuts untrusted text to size, and makes its control characters visible and harmless. */
public final class Excerpt {
    /** Ends a block that was cut. Cached logs hold it, so it is fixed here and does not follow the bundle's wording. */
    private static final String CUT = "[cut: the rest is not shown]";

    private Excerpt() {}

    /** A block that was cut before its reader's language was known, with the note in that language. */
    public static String withNoteIn(Locale locale, String block) {
        return block.endsWith(CUT)
                ? block.substring(0, block.length() - CUT.length())
                        + Message.of("support.cut").in(locale)
                : block;
    }

    /** One line of at most about this many characters. Runs of ASCII white space become one space. */
    public static String line(String text, int maxLength) {
        StringBuilder shown = new StringBuilder();
        boolean gap = false;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int character = text.codePointAt(at);
            if (character == ' ' || (character >= '\t' && character <= '\r')) {
                gap = shown.length() > 0;
            } else if (shown.length() >= maxLength) {
                return shown + "...";
            } else {
                append(shown.append(gap ? " " : ""), character);
                gap = false;
            }
        }
        return shown.toString();
    }

    /** The start of a text with its lines and tabs, and a note if it was cut. */
    public static String block(String text, int maxLength) {
        StringBuilder shown = new StringBuilder();
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int character = text.codePointAt(at);
            if (shown.length() >= maxLength) {
                return shown + "\n" + CUT;
            } else if (character == '\n' || character == '\t') {
                shown.append((char) character);
            } else if (!text.startsWith("\r\n", at)) {
                append(shown, character);
            }
        }
        return shown.toString();
    }

    /** The text at full length on one line, spaces and all; for names. */
    public static String name(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(character -> append(shown, character));
        return shown.toString();
    }

    /** Format characters, such as the one that reverses a line, are escaped too; only the emoji joiner stays. */
    private static void append(StringBuilder shown, int character) {
        int type = Character.getType(character);
        boolean unsafe = type == Character.CONTROL
                || (type == Character.FORMAT && character != 0x200D)
                || type == Character.SURROGATE
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR
                || (character & 0xFFFE) == 0xFFFE;
        if (unsafe) {
            shown.append(String.format(Locale.ROOT, character < 0x100 ? "\\x%02X" : "\\u%04X", character));
        } else {
            shown.appendCodePoint(character);
        }
    }
}
