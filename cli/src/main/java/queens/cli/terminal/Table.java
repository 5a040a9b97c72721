package queens.cli.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.WCWidth;
import queens.cli.terminal.Terminal.Colour;
import queens.support.Message;
import queens.support.text.Excerpt;

/** Columns that line up on a terminal, where a Chinese character is two cells wide. */
public final class Table {
    private static final int MAX_CELL_WIDTH = 48;

    private static final int MIN_WRAPPED_WIDTH = 24;

    private final String alignments;
    private final List<List<Object>> cells = new ArrayList<>();

    /** A letter for each column: l is left-aligned, r right-aligned, and v a verdict, which gets its colour. */
    public Table(String alignments) {
        this.alignments = alignments;
    }

    /** Each cell is a message or plain text. */
    public Table row(Object... row) {
        cells.add(List.of(row));
        return this;
    }

    private List<String> shown(List<Object> row, Terminal terminal) {
        List<String> texts = new ArrayList<>();
        for (Object cell : row) {
            String safe = Excerpt.name(cell instanceof Message message ? terminal.words(message) : cell.toString());
            texts.add(texts.size() < alignments.length() - 1 ? cut(safe) : safe);
        }
        return texts;
    }

    public void print(Terminal terminal) {
        List<List<String>> rows =
                cells.stream().map(row -> shown(row, terminal)).toList();
        int[] widths = new int[alignments.length()];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], width(row.get(i)));
            }
        }
        int last = widths.length - 1;
        int indent = Arrays.stream(widths, 0, last).sum() + 2 * widths.length;
        int room = terminal.columns() - indent;
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                String cell = row.get(i);
                if (i == last && room >= MIN_WRAPPED_WIDTH && width(cell) > room) {
                    line.append("  ").append(String.join("\n" + " ".repeat(indent), wrap(cell, room)));
                    continue;
                }
                String padding = " ".repeat(widths[i] - width(cell));
                boolean verdict = alignments.charAt(i) == 'v'
                        && !cell.isEmpty()
                        && Character.isUpperCase(cell.charAt(cell.length() - 1));
                line.append("  ")
                        .append(
                                alignments.charAt(i) == 'r'
                                        ? padding + cell
                                        : terminal.paint(verdict ? Colour.of(cell) : Colour.PLAIN, cell) + padding);
            }
            terminal.out().print(line.toString().stripTrailing() + "\n");
        }
    }

    /** Breaks after a space, or before a Chinese character, so a longer word sticks out. */
    private static List<String> wrap(String text, int room) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split("(?<= )|(?=\\p{IsHan})", -1)) {
            if (!line.isEmpty() && width((line + word).stripTrailing()) > room) {
                lines.add(line.stripTrailing());
                line = "";
            }
            line += word;
        }
        lines.add(line);
        return lines;
    }

    private static String cut(String text) {
        String shown = text.length() > 2 * MAX_CELL_WIDTH
                ? text.substring(0, text.offsetByCodePoints(0, MAX_CELL_WIDTH))
                : text;
        if (width(text) <= MAX_CELL_WIDTH) {
            return text;
        }
        while (width(shown) > MAX_CELL_WIDTH - 3) {
            shown = shown.substring(0, shown.offsetByCodePoints(shown.length(), -1));
        }
        return shown + "...";
    }

    /** How many cells a text takes. */
    public static int width(String text) {
        int width = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            width += text.charAt(at) < 0x7F ? 1 : Math.max(0, WCWidth.wcwidth(text.codePointAt(at)));
        }
        return width;
    }
}
