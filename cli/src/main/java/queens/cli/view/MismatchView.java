package queens.cli.view;

import java.util.List;
import queens.checker.Output;
import queens.checker.compare.Mismatch;
import queens.checker.compare.Window;
import queens.cli.terminal.Table;
import queens.cli.terminal.Terminal;
import queens.cli.terminal.Terminal.Colour;
import queens.problem.ProblemInput;
import queens.support.Message;
import queens.workbench.explain.FailureTexts;

/** A failed test's input, answer and output on a terminal. */
final class MismatchView {
    private static final String INDENT = "  ";

    private MismatchView() {}

    static void printInput(FailureTexts texts, ProblemInput input, Terminal terminal) {
        if (texts.input().isPresent()) {
            print(
                    Message.of("view.input-lines", texts.input().get().extent()),
                    texts.input().get(),
                    false,
                    terminal);
        } else if (!input.text().isEmpty()) {
            terminal.printIndented(input.text().stripTrailing());
        }
    }

    static void printOutputs(FailureTexts texts, Terminal terminal) {
        if (texts.windows().isPresent()) {
            Mismatch both = texts.windows().get();
            both.expected()
                    .ifPresent(
                            lines -> print(Message.of("view.expected-lines", lines.extent()), lines, true, terminal));
            both.printed()
                    .ifPresent(lines -> print(Message.of("view.printed-lines", lines.extent()), lines, true, terminal));
            return;
        }
        Output actual = texts.result().actual();
        Object printed = texts.isCut()
                ? Message.of("view.long-output", actual.start(), actual.tokens(), actual.lastToken())
                : orNothing(texts.printed());
        terminal.print(INDENT + terminal.words(Message.of("view.expected", orNothing(texts.expected()))));
        terminal.print(INDENT + terminal.words(Message.of("view.printed", printed)));
    }

    private static Object orNothing(String text) {
        return text.isEmpty() ? Message.of("view.nothing") : text;
    }

    /** A mark is underlined with carets, which survive a pipe or a paste, unless it is the whole line. */
    private static void print(Message heading, Window window, boolean underlined, Terminal terminal) {
        terminal.print(INDENT + terminal.words(heading));
        List<Window.Line> lines = window.lines();
        List<String> rows = window.numbered(terminal.language().forPeople());
        for (int i = 0; i < rows.size(); i++) {
            boolean marked = i == lines.size() || lines.get(i).isMarked();
            terminal.print(marked ? Colour.BOLD : Colour.PLAIN, (INDENT + rows.get(i)).stripTrailing());
            if (marked
                    && underlined
                    && i < lines.size()
                    && !lines.get(i).mark().equals(lines.get(i).text())) {
                Window.Line line = lines.get(i);
                terminal.print(INDENT + " ".repeat(rows.get(i).indexOf('|')) + "| "
                        + " ".repeat(Table.width(line.before())) + "^".repeat(Math.max(1, Table.width(line.mark()))));
            }
        }
    }
}
