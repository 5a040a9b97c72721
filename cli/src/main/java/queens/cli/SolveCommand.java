package queens.cli;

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
import queens.solver.Backtracking;
import queens.solver.Solver;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;

@Command(
        name = "solve",
        description = "Count a board's solutions, or list or draw them.",
        footer = {
            "  queens solve board.in",
            "  queens solve --problem n-queens --size 8 --list",
            "  queens solve --size 6 --svg six.svg --limit 1 --attacks 3 --diagonals"
        })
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

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads for a large board (default: one for each core).")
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
                throw new RequestException("--method backtracking only counts");
            }
            solutions.present(problem, board(problem), Reports.present(file), terminal);
            return Exit.OK;
        }
        Board board = board(problem);
        long count;
        try (Progress progress = terminal.progress("Counting")) {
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
        return suite.map(SuiteInfo::problem).orElse(problemOption.orDefault());
    }

    private Board board(Problem problem) throws IOException {
        if (size != null && file != null) {
            throw new RequestException("give either FILE or --size, not both");
        }
        if (size != null) {
            return Board.open(Converters.within("--size for " + problem, size, 1, problem.sizeLimit()));
        }
        if (file != null && file.toString().matches("\\d{1,2}") && !Files.exists(file)) {
            throw new RequestException("there is no file called " + file + "; for the open board, pass --size " + file);
        }
        return (file == null || file.toString().equals("-")
                        ? BoardParser.read(terminal.in(), "stdin", problem)
                        : BoardParser.read(file, problem))
                .board();
    }
}
