package queens.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.generator.Regenerator;
import queens.support.text.Excerpt;

@Command(
        name = "regenerate",
        description = "Recompute the stale or missing answers in a folder of tests.",
        footer = {"  queens regenerate tests", "  queens regenerate old-data --problem n-queens --check"})
final class RegenerateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "A suite, or any folder of inputs.")
    private Path folder = Path.of("");

    @Mixin
    private ProblemOption problem = new ProblemOption();

    @Option(names = "--check", description = "Change nothing; exit 1 if something is stale.")
    private boolean check;

    @Option(
            names = "--force",
            description = "Replace even answers that look like another problem's, and keep each as NAME.bak.")
    private boolean force;

    RegenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Regenerator.Result result = Regenerator.regenerate(folder, problem.asked(), !check, force);
        result.notes().forEach(terminal::warn);
        for (Regenerator.Change change : result.changes()) {
            String before = change.before()
                    .map(text -> text.isEmpty() ? "empty" : Excerpt.line(text, 40))
                    .orElse("missing");
            terminal.print(Excerpt.name(change.file()) + ": "
                    + (change.after().isPresent()
                            ? before + " -> " + change.after().getAsLong()
                            : check ? "out of date" : "updated"));
        }
        terminal.print(Terminal.count(result.tests(), "test") + " for " + result.problem() + ": "
                + (result.changes().isEmpty()
                        ? "all up to date."
                        : result.changes().size()
                                + (result.changes().size() == 1 ? " file" : " files")
                                + (check ? " stale; nothing was changed." : " written.")));
        return check && !result.changes().isEmpty() ? Exit.REJECTED : Exit.OK;
    }
}
