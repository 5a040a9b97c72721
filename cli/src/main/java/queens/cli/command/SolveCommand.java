package queens.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.board.Board;
import queens.board.BoardParser;
import queens.board.Problem;
import queens.cli.option.Converters;
import queens.cli.option.ProblemOption;
import queens.cli.option.SolutionOptions;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.solver.Backtracking;
import queens.solver.Solver;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.support.Message;

@Command(
        name = "solve",
        footer = {
            "  queens solve board.in",
            "  queens solve --problem n-queens --size 8 --list",
            "  queens solve --size 6 --svg six.svg --limit 1 --attacks 3 --diagonals"
        })
final class SolveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", arity = "0..1", descriptionKey = "help.solve.argument")
    private @Nullable Path file;

    @Mixin
    private ProblemOption problemOption = new ProblemOption();

    @Option(names = "--size", paramLabel = "N", descriptionKey = "help.solve.size")
    private @Nullable Integer size;

    @Option(names = "--method", paramLabel = "fast|backtracking", descriptionKey = "help.solve.method")
    private Method method = Method.FAST;

    @Option(names = "--threads", paramLabel = "N", descriptionKey = "help.solve.threads")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private SolutionOptions solutions = new SolutionOptions();

    enum Method {
        FAST,
        BACKTRACKING
    }

    SolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Problem problem = problem();
        Converters.within("--threads", threads, 1, 1024);
        if (solutions.isWanted()) {
            if (method != Method.FAST) {
                throw new RequestException(Message.of("solve.only-counts"));
            }
            solutions.present(problem, board(problem), Outputs.present(file), terminal);
            return Exit.OK;
        }
        Board board = board(problem);
        long count;
        try (Progress progress = terminal.progress(Message.of("solve.counting"))) {
            count = method == Method.FAST
                    ? Solver.count(problem, board, threads, progress)
                    : Backtracking.count(problem, board);
        }
        terminal.print("" + count);
        return Exit.OK;
    }

    private Problem problem() throws IOException {
        Optional<SuiteInfo> suite =
                file == null || problemOption.asked().isPresent() ? Optional.empty() : SuiteInfo.around(file);
        return suite.map(SuiteInfo::problem)
                .orElse(problemOption.orDefault().inApi().orElseThrow());
    }

    private Board board(Problem problem) throws IOException {
        if (size != null && file != null) {
            throw new RequestException(Message.of("solve.file-or-size"));
        }
        if (size != null) {
            return Board.open(Converters.within(Message.of("solve.size-for", problem), size, 1, problem.sizeLimit()));
        }
        if (file != null && file.toString().matches("\\d{1,2}") && !Files.exists(file)) {
            throw new RequestException(Message.of("solve.no-file", file));
        }
        return (file == null || file.toString().equals("-")
                        ? BoardParser.read(terminal.in(), "stdin", problem)
                        : BoardParser.read(file, problem))
                .board();
    }
}
