package queens.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.cli.option.JudgeOptions;
import queens.cli.option.PartOptions;
import queens.cli.option.ProblemOption;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Terminal;
import queens.cli.terminal.TerminalListener;
import queens.generator.Regenerator;
import queens.problem.catalogue.Problems;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.generate.SuiteRefresh;

@Command(
        name = "regenerate",
        footer = {"  queens regenerate tests", "  queens regenerate old-data --problem n-queens --check"})
final class RegenerateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", descriptionKey = "help.regenerate.argument")
    private Path folder = Path.of("");

    @Mixin
    private ProblemOption problem = new ProblemOption();

    @Option(names = "--check", descriptionKey = "help.regenerate.check")
    private boolean check;

    @Option(names = "--force", descriptionKey = "help.regenerate.force")
    private boolean force;

    @Mixin
    private PartOptions.SolutionOption solution = new PartOptions.SolutionOption();

    @Mixin
    private JudgeOptions judgeOptions = new JudgeOptions();

    RegenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        SuiteRefresh refresh = SuiteRefresh.run(
                folder,
                PartOptions.request(List.of(problem, solution)),
                new Regenerator.Options(!check, force),
                judgeOptions.settings(Problems.DEFAULT, List.of(folder)),
                new TerminalListener(terminal));
        if (refresh.answers().isEmpty()) {
            terminal.print(Message.of("verify.stale-inputs", Excerpt.name(folder.toString())));
            return Exit.REJECTED;
        }
        refresh.remade().ifPresent(suite -> {
            suite.notes().forEach(terminal::warn);
            terminal.print(
                    suite.kept() == 0
                            ? Message.of("view.inputs-remade", suite.tests())
                            : Message.of("view.inputs-remade-and-kept", suite.tests() - suite.kept(), suite.kept()));
        });
        Regenerator.Result result = refresh.answers().get();
        result.notes().forEach(terminal::warn);
        for (Regenerator.Change change : result.changes()) {
            Message before = change.before()
                    .map(text -> text.isEmpty() ? Message.of("view.empty") : Messages.text(Excerpt.line(text, 40)))
                    .orElse(Message.of("view.missing"));
            terminal.print(Message.of(
                    "support.about",
                    Excerpt.name(change.file()),
                    change.after().isPresent()
                            ? Message.of(
                                    "view.changed",
                                    before,
                                    Excerpt.line(change.after().get(), 40))
                            : check ? Message.of("view.out-of-date") : Message.of("view.updated")));
        }
        int files = result.changes().size();
        terminal.print(Message.of(
                "view.regenerated",
                result.tests(),
                result.problem(),
                files == 0
                        ? Message.of("view.up-to-date")
                        : check ? Message.of("view.files-stale", files) : Message.of("view.files-written", files)));
        return check && !result.changes().isEmpty() ? Exit.REJECTED : Exit.OK;
    }
}
