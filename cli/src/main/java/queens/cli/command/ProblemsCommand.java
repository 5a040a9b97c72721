package queens.cli.command;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Table;
import queens.cli.terminal.Terminal;
import queens.problem.BuiltInProblem;
import queens.problem.catalogue.Problems;
import queens.support.Message;

@Command(
        name = "problems",
        footer = {"  queens problems", "  queens problems --lang zh"})
final class ProblemsCommand implements Callable<Integer> {
    private final Terminal terminal;

    ProblemsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Table table = new Table("lrll")
                .row("--problem", Message.of("view.bound"), Message.of("view.limits"), Message.of("view.task"));
        for (BuiltInProblem problem : Problems.BUILT_IN) {
            table.row(
                    problem.title(),
                    problem.scale().usualBound(),
                    problem.scale().usualLimits() + (problem.hasOwnLimits() ? " *" : ""),
                    problem.summary());
        }
        table.print(terminal);
        terminal.print(Message.of("view.own-limits"));
        return Exit.OK;
    }
}
