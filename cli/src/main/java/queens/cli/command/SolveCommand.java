package queens.cli.command;

import java.io.IOException;
import java.io.InputStream;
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
import queens.cli.terminal.Exit;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.problem.Boards;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.catalogue.Problems;
import queens.solver.Backtracking;
import queens.solver.Solver;
import queens.suite.SuiteInfo;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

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
        ProblemDefinition definition = problem();
        Converters.within("--threads", threads, 1, 1024);
        if (size != null && file != null) {
            throw new RequestException(Message.of("solve.file-or-size"));
        }
        if (definition.boards().flatMap(Boards::counted).isEmpty() && !solutions.isWanted() && method == Method.FAST) {
            terminal.write(definition.answer(input(definition)).read());
            return Exit.OK;
        }
        Boards boards = definition.boards().orElseThrow();
        Problem problem = boards.solvedAs();
        Board board = boards.boardOf(input(definition))
                .orElseThrow(() -> new RequestException(Message.of("solve.one-board")));
        if (solutions.isWanted()) {
            if (method != Method.FAST) {
                throw new RequestException(Message.of("solve.only-counts"));
            }
            solutions.present(problem, board, Outputs.present(file), terminal);
            return Exit.OK;
        }
        long count;
        try (Progress progress = terminal.progress(Message.of("solve.counting"))) {
            count = method == Method.FAST
                    ? Solver.count(problem, board, threads, progress)
                    : Backtracking.count(problem, board);
        }
        terminal.print("" + count);
        return Exit.OK;
    }

    /** The problem that was asked for, else that of the suite that the file lies in. */
    private ProblemDefinition problem() throws IOException {
        if (file == null || problemOption.asked().isPresent()) {
            return problemOption.orDefault();
        }
        return Problems.stated(SuiteInfo.around(file), Optional.empty(), Messages.text(file.toString()))
                .filter(problem -> problem.bundle().isPresent())
                .orElse(Problems.DEFAULT);
    }

    private ProblemInput input(ProblemDefinition problem) throws IOException {
        if (size != null) {
            return problem.boards()
                    .orElseThrow()
                    .inputFor(Board.open(Converters.within(
                            Message.of("solve.size-for", problem.title()),
                            size,
                            1,
                            problem.scale().sizeLimit())))
                    .orElseThrow(() -> new RequestException(Message.of("cli.no-such-input", problem.title())));
        }
        if (file == null || Outputs.isStdout(file)) {
            byte[] bytes = terminal.in().readNBytes(BoardParser.MAX_BYTES + 1);
            return problem.readInput(() -> bytes, "stdin");
        }
        if (file.toString().matches("\\d{1,2}") && !Files.exists(file)) {
            throw new RequestException(Message.of("solve.no-file", file));
        }
        if (Files.isDirectory(file)) {
            throw new RequestException(Message.of("board.is-folder", file));
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(BoardParser.MAX_BYTES + 1);
            return problem.readInput(() -> bytes, file.toString());
        }
    }
}
