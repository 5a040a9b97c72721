package queens.workbench.diagnose;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queens.support.Message;

/** Words an index that is out of range, with the array's name where the line shows it. */
final class Subscript {
    private static final Pattern STORES = Pattern.compile("\\A(?:\\[[^\\]]*+])*+\\s*+(?:[-+*/%|&^]?=(?!=)|\\+\\+|--)");

    private Subscript() {}

    /** gcc points at the opening bracket in C, and at the closing one in C++. {@code hasRows} says that the elements are arrays themselves. */
    static Message outside(SourceLine place, String index, long size, boolean hasRows) {
        byte[] bytes = place.code().getBytes(UTF_8);
        String upTo = new String(bytes, 0, Math.min(bytes.length, place.column()), UTF_8);
        if (upTo.endsWith("[")) {
            int from = upTo.length() - 1;
            String line = place.code();
            upTo = IntStream.range(from, line.length())
                    .filter(at -> line.charAt(at) == ']' && opener(line, at) == from)
                    .mapToObj(at -> line.substring(0, at + 1))
                    .findFirst()
                    .orElse("");
        }
        int open = upTo.endsWith("]") ? opener(upTo, upTo.length() - 1) : -1;
        int start = open;
        while (start > 0
                && (upTo.charAt(start - 1) == ']'
                        || upTo.charAt(start - 1) == '.'
                        || Character.isJavaIdentifierPart(upTo.charAt(start - 1)))) {
            start = upTo.charAt(start - 1) == ']' ? opener(upTo, start - 1) : start - 1;
        }
        if (start < 0 || start == open) {
            return unnamed(index, size);
        }
        String array = upTo.substring(start, open);
        String element = array + "[" + index + "]";
        boolean stores = STORES.matcher(place.code().substring(upTo.length())).find()
                || upTo.substring(0, start).strip().endsWith("&")
                || upTo.substring(0, start).strip().endsWith(">>");
        return Message.of(
                "line.index",
                stores ? Message.of("line.writes", element) : Message.of("line.reads", element),
                array,
                hasRows ? Message.of("line.rows", size, size - 1) : Message.of("line.elements", size, size - 1));
    }

    static Message unnamed(String index, long size) {
        return size == 0
                ? Message.of("line.index-empty", index)
                : Message.of("line.index-unnamed", index, Message.of("line.elements", size, size - 1));
    }

    private static int opener(String text, int closer) {
        int depth = 0;
        for (int at = closer; at >= 0; at--) {
            depth += text.charAt(at) == ']' ? 1 : text.charAt(at) == '[' ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        return -1;
    }
}
