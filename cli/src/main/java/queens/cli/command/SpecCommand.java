package queens.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import queens.cli.option.PartOptions;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Terminal;
import queens.spec.draft.Draft;
import queens.workbench.draft.SpecDrafting;

@Command(
        name = "spec",
        footer = {"  queens spec tests > input.txt", "  queens spec sample.in"})
final class SpecCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "TESTS", descriptionKey = "help.spec.argument")
    private Path tests = Path.of("");

    @Mixin
    private PartOptions.PickOption pick = new PartOptions.PickOption();

    SpecCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Draft draft =
                SpecDrafting.draft(tests, PartOptions.request(List.of(pick)).pick(), terminal::warn);
        terminal.write(draft.in(terminal.language().forPeople()).getBytes(UTF_8));
        return Exit.OK;
    }
}
