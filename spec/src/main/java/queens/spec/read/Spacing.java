package queens.spec.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import queens.spec.bounds.Rules;
import queens.support.text.EditorMarks;

/** Mends an input's spacing. No value moves to another line, since that could hide a missing one. */
public final class Spacing {
    /** As UTF-8 read byte by byte: the no-break space and the ideographic one. */
    private static final List<String> WIDE_SPACES = List.of("\u00C2\u00A0", "\u00E3\u0080\u0080");

    private Spacing() {}

    /** The valid input that differs only in its spaces, line ends, empty lines and byte-order mark. Else its first other fault is thrown. */
    public static byte[] tidy(Rules rules, byte[] saved) throws InputFault {
        String text = new String(EditorMarks.removedFrom(saved), ISO_8859_1);
        for (String space : WIDE_SPACES) {
            text = text.replace(space, " ");
        }
        String lines = (text.replaceAll("[ \\t]++", " ")
                                .replaceAll("(?md)^ | $", "")
                                .stripTrailing() + "\n")
                .replaceFirst("\\A\\n\\z", "");
        try {
            return InputReader.withEmptyRows(rules, lines.getBytes(ISO_8859_1));
        } catch (InputFault withEmptyLines) {
            try {
                return InputReader.withEmptyRows(
                        rules, lines.replaceAll("(?md)^\\n++", "").getBytes(ISO_8859_1));
            } catch (InputFault without) {
                throw withEmptyLines;
            }
        }
    }
}
