package queens.checker.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import queens.support.Message;

/**
 * A few lines of a text, safe to show, in which one place may be marked. It is one string, because a class's results hold many.
 *
 * @param firstLine the number of the first line, counted from 1
 * @param firstColumn where long lines are shown from, counted from 1
 * @param text the lines, each ended by a line feed
 * @param markFrom where the mark starts in {@code text}; -1 if the text has ended, and what is missing is the difference
 * @param totalLines how many lines the whole text has
 */
public record Window(int firstLine, int firstColumn, String text, int markFrom, int markTo, int totalLines) {
    /** One line, cut where its mark starts and ends. A mark is empty where something is missing. */
    public record Line(int number, boolean isMarked, String before, String mark, String after) {
        public String text() {
            return before + mark + after;
        }
    }

    /** The lines around the line with this number, all of which is marked. */
    public static Window aroundLine(byte[] text, int number) {
        LineCursor lines = new LineCursor(text, false);
        for (int i = 0; i < number; i++) {
            lines.next();
        }
        Span start = new Span(text, lines.start, lines.start);
        return new WindowWriter(start, WindowWriter.Style.PLAIN).write(false, WindowWriter.CONTEXT);
    }

    public List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        for (int from = 0, to; (to = text.indexOf('\n', from)) >= 0; from = to + 1) {
            int number = firstLine + lines.size();
            lines.add(
                    markFrom >= from && markFrom <= to
                            ? new Line(
                                    number,
                                    true,
                                    text.substring(from, markFrom),
                                    text.substring(markFrom, markTo),
                                    text.substring(markTo, to))
                            : new Line(number, false, text.substring(from, to), "", ""));
        }
        return lines;
    }

    /** What stands below the lines if the text ends where the other one goes on. */
    public Optional<Message> ending() {
        if (markFrom >= 0) {
            return Optional.empty();
        }
        return Optional.of(text.isEmpty() ? Message.of("mismatch.nothing") : Message.of("mismatch.nothing-more"));
    }

    /** How long the whole text is, and from which column it is shown. */
    public Message extent() {
        return firstColumn > 1
                ? Message.of("mismatch.lines-from-column", totalLines, firstColumn)
                : Message.of("mismatch.lines", totalLines);
    }

    public OptionalInt markedLine() {
        return lines().stream().filter(Line::isMarked).mapToInt(Line::number).findFirst();
    }

    /** The lines as plain text, each after its number. The marked one has an arrow. */
    public List<String> numbered(Locale locale) {
        String form =
                "%s %" + Integer.toString(firstLine + 2 * WindowWriter.CONTEXT).length() + "s | %s";
        return Stream.concat(
                        lines().stream()
                                .map(line -> form.formatted(line.isMarked() ? ">" : " ", line.number(), line.text())),
                        ending().stream().map(words -> form.formatted(">", "", words.in(locale))))
                .toList();
    }

    /** Marks and line numbers are not enough to tell two windows apart, and neither are spaces at a line's end. */
    boolean looksLike(Window other) {
        return (markFrom < 0) == (other.markFrom < 0) && visible().equals(other.visible());
    }

    private List<String> visible() {
        return text.stripTrailing().lines().map(String::stripTrailing).toList();
    }
}
