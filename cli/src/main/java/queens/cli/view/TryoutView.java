package queens.cli.view;

import queens.checker.run.HelperResult;
import queens.cli.terminal.Terminal;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.support.text.TestText;
import queens.workbench.check.Tryout;

/** What a program printed for a lone input, on a terminal. */
public final class TryoutView {
    private static final int BYTES_SHOWN = 20_000;

    private TryoutView() {}

    public static void print(Tryout tryout, Terminal terminal) {
        terminal.print("");
        terminal.print(Terminal.Colour.BOLD, Excerpt.name(tryout.submission()));
        tryout.build().notes().forEach(note -> terminal.print(Message.of("view.note", note)));
        if (tryout.run().isEmpty()) {
            CheckView.printBuildFailure(tryout.build(), terminal);
            return;
        }
        HelperResult run = tryout.run().get();
        byte[] output = run.output();
        if (output.length == 0) {
            terminal.print(Message.of("view.tryout-nothing"));
        } else {
            terminal.print(Message.of("view.tryout-output"));
            terminal.printIndented(TestText.of(output, 0, output.length, BYTES_SHOWN));
        }
        if (output.length > BYTES_SHOWN) {
            terminal.print(Message.of("view.tryout-cut", output.length));
        }
        if (!run.errors().isBlank()) {
            terminal.print(Message.of("view.stderr"));
            terminal.printIndented(run.errors());
        }
        CheckView.printFindings(tryout.findings(), terminal);
        terminal.print(
                run.succeeded() ? Terminal.Colour.YELLOW : Terminal.Colour.RED,
                run.succeeded() ? Message.of("view.tryout-unjudged") : Message.of("view.tryout-failed", run.ending()));
    }
}
