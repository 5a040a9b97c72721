package queens.cli;

import java.io.IOException;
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
import queens.solver.Backtracking;
import queens.solver.Solver;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;

@Command(name = "solve", description = "Count a board's solutions, or list or draw them.")
final class SolveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "The board (default: standard input).")
    private @Nullable Path file;

    @Mixin
    private ProblemOption problemOption = new ProblemOption();

    @Option(names = "--size", paramLabel = "N", description = "Solve the open board of this size instead.")
    private @Nullable Integer size;

    @Option(
            names = "--method",
            paramLabel = "fast|backtracking",
            description = "The bitmask solver (default), or the slow textbook oracle.")
    private Method method = Method.FAST;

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
        Board board = board(problem);
        terminal.print(
                "" + (method == Method.FAST ? Solver.count(problem, board) : Backtracking.count(problem, board)));
        return Exit.OK;
    }

    private Problem problem() throws IOException {
        Optional<SuiteInfo> suite =
                file == null || problemOption.asked().isPresent() ? Optional.empty() : SuiteInfo.around(file);
        return suite.map(SuiteInfo::problem).orElse(problemOption.orDefault());
    }

    private Board board(Problem problem) throws IOException {
        if (size != null && file != null) {
            throw new RequestException("give either FILE or --size, not both");
        }
        if (size != null) {
            return Board.open(Converters.within("--size for " + problem, size, 1, problem.sizeLimit()));
        }
        return (file == null || file.toString().equals("-")
                        ? BoardParser.read(terminal.in(), "stdin", problem)
                        : BoardParser.read(file, problem))
                .board();
    }
}
