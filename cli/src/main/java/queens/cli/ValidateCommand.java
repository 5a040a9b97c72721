package queens.cli;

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
import queens.board.Validation;
import queens.support.text.Excerpt;
import queens.workbench.verify.Validator;

@Command(
        name = "validate",
        description = "Hold inputs to the canonical format and the size bound.",
        footer = {"  queens validate tests", "  queens validate --fix --max-n 12 big.in"})
final class ValidateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Input files, or folders of tests.")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private ProblemOption problem = new ProblemOption();

    @Option(
            names = "--max-n",
            paramLabel = "N",
            description = "The bound on n (default: the suite's, else 8; 12 for n-queens).")
    private @Nullable Integer maxSize;

    @Option(names = "--fix", description = "Rewrite the files that are untidy but readable.")
    private boolean fix;

    ValidateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Validator.Result> results = Validator.validate(paths, problem.asked(), Optional.ofNullable(maxSize), fix);
        int untidy = 0;
        int invalid = 0;
        for (Validator.Result result : results) {
            if (result.validation() instanceof Validation.Untidy found) {
                untidy++;
                terminal.print(Excerpt.name(found.reason()) + (result.fixed() ? " (fixed)" : " (untidy but readable)"));
            } else if (result.validation() instanceof Validation.Invalid found) {
                invalid++;
                terminal.print(Excerpt.name(found.reason()) + " (not a board)");
            }
        }
        terminal.print(Terminal.count(results.size(), "input") + ": " + (results.size() - untidy - invalid)
                + " canonical, " + untidy
                + (fix ? " fixed, " : untidy > 0 ? " untidy (--fix rewrites them), " : " untidy, ") + invalid
                + " invalid.");
        return invalid > 0 || (untidy > 0 && !fix) ? Exit.REJECTED : Exit.OK;
    }
}
