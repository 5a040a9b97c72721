package queens.cli;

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
import queens.solver.Solver;
import queens.suite.RequestException;

/** The options of solve that show solutions instead of counting them. */
final class SolutionOptions {
    private static final int USUAL_PICTURES = 100;
    private static final int MAX_PICTURES = 1000;
    /** The first solutions are sent one by one, since on a tight board they may be far apart. */
    private static final int UNBUFFERED = 1000;

    @Option(names = "--list", description = "Print each solution on a line: every row's column, from 1; black | white.")
    private boolean list;

    @Option(names = "--show", description = "Draw each solution: B and W (or Q) are queens, # is blocked.")
    private boolean show;

    @Option(
            names = "--svg",
            paramLabel = "FILE",
            description = "Draw solutions as a picture (the first 100, or --limit); - is standard output.")
    private @Nullable Path svg;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "Stop after this many solutions. With --svg, 0 draws the bare board.")
    private @Nullable Long limit;

    @Option(
            names = "--attacks",
            paramLabel = "ROW[,COLUMN]",
            description =
                    "In the picture, draw the lines of attack of that row's black queen, or of a queen on that cell.")
    private @Nullable String attacks;

    @Option(names = "--diagonals", description = "In the picture, write row - column and row + column in each cell.")
    private boolean diagonals;

    /** Whether solutions were asked for. */
    boolean isWanted() throws RequestException {
        if (svg == null && (attacks != null || diagonals)) {
            throw new RequestException("--attacks and --diagonals need --svg");
        }
        boolean wanted = list || show || svg != null;
        if (limit != null && (!wanted || limit < 0)) {
            throw new RequestException("--limit must be 0 or more, and needs --list, --show or --svg");
        }
        if (svg != null && limit != null && limit > MAX_PICTURES) {
            throw new RequestException("a picture holds at most " + MAX_PICTURES + " solutions");
        }
        return wanted;
    }

    void present(Problem problem, Board board, List<Path> inputs, Terminal terminal) throws IOException {
        Reports<List<Picture>> reports = new Reports<List<Picture>>(terminal, inputs).add("--svg", svg, Picture::svg);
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
                            .print("Solution " + number + "\n"
                                    + new Picture(board, Optional.of(solution), Optional.empty(), false).text() + "\n");
                }
                if (number <= pictured) {
                    pictures.add(picture(board, Optional.of(solution), attacker));
                }
                return number < most && (number <= UNBUFFERED ? screen.flush() : screen.isRead());
            });
        }
        if (found.get() == 0 && most > 0) {
            terminal.note("The board has no solution.");
        } else if (svg != null && found.get() > pictured) {
            terminal.note("The picture has the first " + pictured + " solutions; --limit changes that.");
        }
        reports.write(pictures.isEmpty() ? List.of(picture(board, Optional.empty(), attacker)) : pictures);
    }

    /** Nothing, a row, or a row and a column, counted from 0. */
    private List<Integer> attacker(int size) throws RequestException {
        if (attacks != null && !attacks.matches("\\d{1,2}(,\\d{1,2})?")) {
            throw new RequestException("--attacks takes a row such as 3, or a cell such as 3,5");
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
