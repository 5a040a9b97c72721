package queens.checker.compare;

import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Collectors;
import queens.support.Message;

/** Knows the characters that cannot be seen, or that pass for others, and has names for them. */
final class Looks {
    /** Each is taken for the ASCII character below it, though Unicode does not fold it to that one. */
    private static final String DOUBLES = "。、“”‘’−–—‐【】《》аеорсухіАВЕКМНОРСТХοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";

    private static final String ORIGINALS = ".,\"\"''----[]<>aeopcyxiABEKMHOPCTXoABEZHIKMNOPTYX";
    /** Letters and marks by their category, which are drawn as nothing. */
    private static final String FILLERS = "\u034F\u115F\u1160\u2800\u3164\uFFA0";

    private Looks() {}

    /** ASCII white space apart. */
    static boolean isInvisible(int character) {
        if (character < 0 || isSpace(character)) {
            return false;
        }
        return Character.isSpaceChar(character)
                || Character.isISOControl(character)
                || Character.getType(character) == Character.FORMAT
                || FILLERS.indexOf(character) >= 0
                || (character >= 0xFE00 && character <= 0xFE0F);
    }

    static boolean isSpace(int character) {
        return character >= 0 && character <= ' ' && TokenCursor.isSpace((byte) character);
    }

    /** An accent that joins the letter before it, which then looks like the one character for both. */
    static boolean isAccent(int character) {
        return character >= 0x300 && character <= 0x36F;
    }

    static boolean areAlike(int one, int other) {
        return one > ' ' && other > ' ' && one != other && folded(one).equals(folded(other));
    }

    /** The forms that a Chinese keyboard gives. They are twice as wide as ASCII's. */
    static boolean isFullWidth(int character) {
        return (character > 0x3000 && character < 0x3020) || (character > 0xFF00 && character <= 0xFF60);
    }

    private static String folded(int character) {
        int known = DOUBLES.indexOf(character);
        return known >= 0
                ? ORIGINALS.substring(known, known + 1)
                : Normalizer.normalize(Character.toString(character), Normalizer.Form.NFKC);
    }

    static String escape(int character) {
        return String.format(Locale.ROOT, character < 0x80 ? "\\x%02X" : "\\u%04X", character);
    }

    /** The text with its invisible characters written as their codes. */
    static String revealed(String text) {
        return text.codePoints()
                .mapToObj(character -> isInvisible(character) ? escape(character) : Character.toString(character))
                .collect(Collectors.joining());
    }

    static Message nameOfInvisible(int character) {
        return switch (character) {
            case 0 -> Message.of("mismatch.nul");
            case 0xA0, 0x2007, 0x202F -> Message.of("mismatch.no-break-space");
            case 0x3000 -> Message.of("mismatch.ideographic-space");
            case 0x200B, 0x200C, 0x200D, 0x2060 -> Message.of("mismatch.zero-width");
            case 0xFEFF -> Message.of("mismatch.byte-order-mark");
            default -> Message.of("mismatch.invisible");
        };
    }

    static Message nameOfVisible(int character) {
        String itself = Character.toString(character);
        String code = String.format(Locale.ROOT, "U+%04X", character);
        if (character < 0x80) {
            return Message.of("mismatch.ascii", itself);
        }
        return isFullWidth(character)
                ? Message.of("mismatch.full-width", itself, code)
                : Message.of("mismatch.character", itself, code);
    }
}
