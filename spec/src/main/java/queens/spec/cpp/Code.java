package queens.spec.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;

/** Lines of C++, indented by their depth. */
final class Code {
    private final StringBuilder text = new StringBuilder();
    private int depth;

    void line(String line) {
        text.append("    ".repeat(line.isEmpty() ? 0 : depth)).append(line).append('\n');
    }

    void within(String head, Runnable body) {
        line((head + " {").strip());
        depth++;
        body.run();
        depth--;
        line("}");
    }

    /** The body by itself, if there are no tests. */
    void when(List<String> tests, Runnable body) {
        if (tests.isEmpty()) {
            body.run();
        } else {
            within("if (" + String.join(" && ", tests) + ")", body);
        }
    }

    /** A string literal of the text's UTF-8. A question mark is escaped, since two of them could start a trigraph. */
    static String quoted(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (byte each : text.getBytes(UTF_8)) {
            if (each == '\n') {
                literal.append("\\n");
            } else if (each < ' ' || each > '~') {
                literal.append(String.format(Locale.ROOT, "\\%03o", each & 0xFF));
            } else {
                literal.append("\"\\?".indexOf(each) >= 0 ? "\\" : "").append((char) each);
            }
        }
        return literal.append('"').toString();
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
