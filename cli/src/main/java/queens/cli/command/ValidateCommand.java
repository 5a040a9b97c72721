package queens.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.cli.option.JudgeOptions;
import queens.cli.option.PartOptions;
import queens.cli.option.ProblemOption;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Terminal;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.Session;
import queens.workbench.verify.Validator;

@Command(
        name = "validate",
        footer = {"  queens validate tests", "  queens validate --fix --max-n 12 big.in"})
final class ValidateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "PATH", arity = "1..*", descriptionKey = "help.validate.argument")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private ProblemOption problem = new ProblemOption();

    @Option(names = "--max-n", paramLabel = "N", descriptionKey = "help.validate.max-n")
    private @Nullable Integer maxSize;

    @Option(names = "--fix", descriptionKey = "help.validate.fix")
    private boolean fix;

    @Mixin
    private PartOptions.ValidatorOption validator = new PartOptions.ValidatorOption();

    @Mixin
    private JudgeOptions judgeOptions = new JudgeOptions();

    ValidateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Validator.Result> results;
        boolean boards;
        try (Session session =
                new Session(PartOptions.request(List.of(problem, validator)), judgeOptions.opener(paths))) {
            results = Validator.validate(paths, session, Optional.ofNullable(maxSize), fix, terminal::warn);
            boards = session.problem().boards().isPresent();
        }
        int untidy = 0;
        int invalid = 0;
        for (Validator.Result result : results) {
            Message fault = Messages.escaped(result.check().fault());
            if (result.check().isUntidy()) {
                untidy++;
                terminal.print(result.fixed() ? Message.of("view.fixed", fault) : Message.of("view.untidy", fault));
            } else if (result.check().input().isEmpty()) {
                invalid++;
                terminal.print(boards ? Message.of("view.invalid", fault) : fault);
            }
        }
        Message mendable = fix
                ? Message.of("view.count-fixed", untidy)
                : untidy > 0 ? Message.of("view.count-fixable", untidy) : Message.of("view.count-untidy", untidy);
        terminal.print(
                Message.of("view.validated", results.size(), results.size() - untidy - invalid, mendable, invalid));
        return invalid > 0 || (untidy > 0 && !fix) ? Exit.REJECTED : Exit.OK;
    }
}
