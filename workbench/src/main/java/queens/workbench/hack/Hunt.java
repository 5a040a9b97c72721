package queens.workbench.hack;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Input;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.Judgement;
import queens.checker.Program;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.solver.Solver;
import queens.suite.Content;
import queens.suite.TestCase;
import queens.workbench.explain.Explainer;
import queens.workbench.explain.Explanation;

/** One hack in progress: it climbs the ladder until the program fails, and then shrinks the board. */
final class Hunt {
    private static final int SHRINK_ROUNDS = 6;
    private static final int IDLE_ROUNDS = 3;
    private static final Duration LEAST_SHRINK_TIME = Duration.ofSeconds(3);

    private final Judge judge;
    private final Program program;
    private final Hack.Request request;
    private final Ladder ladder;
    private final Map<Board, TestResult> tried = new LinkedHashMap<>();
    private long deadline;

    Hunt(Judge judge, Program program, Hack.Request request) {
        this.judge = judge;
        this.program = program;
        this.request = request;
        this.ladder = new Ladder(request.problem(), request.seed());
    }

    Hack run() throws IOException {
        allow(request.time());
        Optional<Board> found = climb(request.maxSize(), Integer.MAX_VALUE);
        Optional<Hack.Counterexample> counterexample = Optional.empty();
        if (found.isPresent()) {
            Duration share =
                    Collections.max(List.of(request.time(), LEAST_SHRINK_TIME)).dividedBy(3);
            allow(share);
            Board smallest = smallestSize(found.get());
            allow(share);
            Board board = fewestBlocked(smallest);
            boolean confirmed = run(board).verdict() != Verdict.AC;
            allow(share);
            counterexample = Optional.of(new Hack.Counterexample(
                    Input.of(request.problem(), board), requireNonNull(tried.get(board)), confirmed, explain()));
        }
        return new Hack(
                program.build(),
                tried.size(),
                tried.keySet().stream().mapToInt(Board::size).max().orElse(0),
                counterexample);
    }

    /** Stops early when the rounds bring nothing new, as with n-queens or a tiny bound. */
    private Optional<Board> climb(int maxSize, int rounds) throws IOException {
        for (int round = 0, idle = 0; round < rounds && idle < IDLE_ROUNDS && hasTime(); round++) {
            int before = tried.size();
            for (int size = 1; size <= maxSize; size++) {
                Optional<Board> failing = firstFailing(ladder.rung(size, round));
                if (failing.isPresent()) {
                    return failing;
                }
            }
            idle = tried.size() == before ? idle + 1 : 0;
        }
        return Optional.empty();
    }

    private Board smallestSize(Board found) throws IOException {
        Optional<Board> smaller = found.size() == 1 ? Optional.empty() : climb(found.size() - 1, SHRINK_ROUNDS);
        return smaller.isPresent() ? smallestSize(smaller.get()) : found;
    }

    /** Opens one blocked cell at a time while the program still fails, then looks for a single cell that does it alone. */
    private Board fewestBlocked(Board found) throws IOException {
        Board board = firstFailing(Stream.of(Board.open(found.size()))).orElse(found);
        for (int before = Integer.MAX_VALUE; board.blockedCount() < before; ) {
            before = board.blockedCount();
            for (Cell cell : board.blockedCells()) {
                board = firstFailing(Stream.of(board.with(cell, true))).orElse(board);
            }
        }
        return board.blockedCount() > 1
                ? firstFailing(Ladder.singleCells(board.size())).orElse(board)
                : board;
    }

    /** Boards near one failure fit many mistakes, so a round over all sizes is added to tell them apart. */
    private Optional<Explanation> explain() throws IOException {
        for (int size = 1; size <= request.maxSize(); size++) {
            for (Board board : ladder.rung(size, 0).toList()) {
                if (hasTime()) {
                    fails(board);
                }
            }
        }
        Map<String, Input> inputs = new HashMap<>();
        tried.forEach((board, result) -> inputs.put(result.test(), Input.of(request.problem(), board)));
        boolean reachedTop = tried.containsKey(Board.open(request.maxSize()));
        List<TestResult> results = List.copyOf(tried.values());
        Explainer explainer = new Explainer(request.problem(), inputs);
        return explainer
                .explain(new Judgement("", program.build(), results, results.size()))
                .filter(explanation -> reachedTop || !explanation.label().contains("largest"));
    }

    private Optional<Board> firstFailing(Stream<Board> boards) throws IOException {
        for (Iterator<Board> next = boards.iterator(); hasTime() && next.hasNext(); ) {
            Board board = next.next();
            if (fails(board)) {
                return Optional.of(board);
            }
        }
        return Optional.empty();
    }

    private boolean fails(Board board) throws IOException {
        if (!tried.containsKey(board)) {
            tried.put(board, run(board));
        }
        return requireNonNull(tried.get(board)).verdict() != Verdict.AC;
    }

    private TestResult run(Board board) throws IOException {
        String input = Input.of(request.problem(), board).canonicalText();
        TestCase test = new TestCase(
                "board " + tried.size(),
                false,
                Content.of(input),
                Content.of("" + Solver.count(request.problem(), board)));
        TestResult result = judge.run(program, test, request.limits());
        if (result.verdict() == Verdict.JE) {
            throw new JudgeException(result.reason());
        }
        return result;
    }

    private void allow(Duration time) {
        deadline = System.nanoTime() + time.toNanos();
    }

    private boolean hasTime() {
        return tried.isEmpty() || System.nanoTime() - deadline < 0;
    }
}
