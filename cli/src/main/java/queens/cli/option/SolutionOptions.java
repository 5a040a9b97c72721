package queens.cli.option;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Picture;
import queens.board.Problem;
import queens.board.Solution;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Terminal;
import queens.solver.Solver;
import queens.support.Message;
import queens.support.RequestException;

/** The options of solve that show solutions instead of counting them. */
public final class SolutionOptions {
    private static final int USUAL_PICTURES = 100;
    private static final int MAX_PICTURES = 1000;
    /** The first solutions are sent one by one, since on a tight board they may be far apart. */
    private static final int UNBUFFERED = 1000;

    @Option(names = "--list", descriptionKey = "help.list")
    private boolean list;

    @Option(names = "--show", descriptionKey = "help.show")
    private boolean show;

    @Option(names = "--svg", paramLabel = "FILE", descriptionKey = "help.svg")
    private @Nullable Path svg;

    @Option(names = "--limit", paramLabel = "N", descriptionKey = "help.limit")
    private @Nullable Long limit;

    @Option(names = "--attacks", paramLabel = "ROW[,COLUMN]", descriptionKey = "help.attacks")
    private @Nullable String attacks;

    @Option(names = "--diagonals", descriptionKey = "help.diagonals")
    private boolean diagonals;

    /** Whether solutions were asked for. */
    public boolean isWanted() throws RequestException {
        if (svg == null && (attacks != null || diagonals)) {
            throw new RequestException(Message.of("solve.needs-svg"));
        }
        boolean wanted = list || show || svg != null;
        if (limit != null && (!wanted || limit < 0)) {
            throw new RequestException(Message.of("solve.bad-limit"));
        }
        if (svg != null && limit != null && limit > MAX_PICTURES) {
            throw new RequestException(Message.of("solve.too-many-pictures", MAX_PICTURES));
        }
        return wanted;
    }

    public void present(Problem problem, Board board, List<Path> inputs, Terminal terminal) throws IOException {
        Outputs<List<Picture>> reports = new Outputs<List<Picture>>(terminal, inputs).page("--svg", svg, Picture::svg);
        Terminal screen = reports.screen();
        List<Integer> attacker = attacker(board.size());
        long pictured = svg == null ? 0 : limit == null ? USUAL_PICTURES : limit;
        // One more than the picture holds shows whether there are others.
        long most = limit != null ? limit : list || show ? Long.MAX_VALUE : pictured + 1;
        List<Picture> pictures = new ArrayList<>();
        AtomicLong found = new AtomicLong();
        if (most > 0) {
            Solver.forEachSolution(problem, board, solution -> {
                long number = found.incrementAndGet();
                if (list) {
                    screen.out().print(solution + "\n");
                }
                if (show) {
                    screen.out()
                            .print(terminal.words(Message.of("solve.solution", number)) + "\n"
                                    + new Picture(board, Optional.of(solution), Optional.empty(), false).text() + "\n");
                }
                if (number <= pictured) {
                    pictures.add(picture(board, Optional.of(solution), attacker));
                }
                return number < most && (number <= UNBUFFERED ? screen.flush() : screen.isRead());
            });
        }
        if (found.get() == 0 && most > 0) {
            terminal.note(Message.of("solve.none"));
        } else if (svg != null && found.get() > pictured) {
            terminal.note(Message.of("solve.first-only", pictured));
        }
        reports.write(pictures.isEmpty() ? List.of(picture(board, Optional.empty(), attacker)) : pictures);
    }

    /** Nothing, a row, or a row and a column, counted from 0. */
    private List<Integer> attacker(int size) throws RequestException {
        if (attacks != null && !attacks.matches("\\d{1,2}(,\\d{1,2})?")) {
            throw new RequestException(Message.of("solve.bad-attacks"));
        }
        List<Integer> position = new ArrayList<>();
        for (String part : attacks == null ? new String[0] : attacks.split(",", -1)) {
            position.add(Converters.within("--attacks", Integer.parseInt(part), 1, size) - 1);
        }
        return position;
    }

    private Picture picture(Board board, Optional<Solution> solution, List<Integer> attacker) {
        Optional<Cell> cell = attacker.size() == 2
                ? Optional.of(new Cell(attacker.get(0), attacker.get(1)))
                : attacker.stream()
                        .findFirst()
                        .flatMap(row -> solution.map(
                                queens -> new Cell(row, queens.black().columns().get(row))));
        return new Picture(board, solution, cell, diagonals);
    }
}
