package queens.workbench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import queens.board.Board;
import queens.board.BoardFormatException;
import queens.board.BoardParser;
import queens.board.Input;
import queens.board.Problem;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.generator.ProblemDetector;
import queens.solver.Solver;
import queens.suite.Content;
import queens.suite.Count;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/**
 * Tests made ready for judging. If they are for a queens problem, programs get each board in its canonical form,
 * however the file was saved. Tests for some other problem are taken as they are, and have no boards.
 */
public final class Exam {
    private static final int QUICK_SIZE = 10;

    private final String label;
    private final Optional<Problem> problem;
    private final Limits limits;
    private final List<TestCase> tests = new ArrayList<>();
    private final Map<String, Input> inputs = new HashMap<>();
    private final Map<String, Long> rightAnswersOfStale = new HashMap<>();
    private final Set<String> samples = new HashSet<>();
    private final List<String> warnings;

    private Exam(TestSet set, Optional<Problem> problem) throws IOException {
        this.label = set.label();
        this.problem = problem;
        this.limits = set.limits();
        this.warnings = new ArrayList<>(set.notes());
        Map<Board, Long> solved = new HashMap<>();
        String advice = problem.isPresent() ? Advice.regenerate(set, problem.get()) : "";
        for (TestCase test : set.tests()) {
            tests.add(problem.isPresent() ? canonical(test, problem.get(), solved, advice) : test);
            if (test.sample()) {
                samples.add(test.name());
            }
        }
        if (problem.isEmpty()) {
            requireNoLostAnswer(set);
            warnings.add(
                    label
                            + " does not look like 2n-queens or n-queens, so there are no boards or explanations (--problem overrides this)");
        }
    }

    /** The set must stay open while the exam is used. Without {@code asked}, the set's own problem is found. */
    public static Exam of(TestSet set, Optional<Problem> asked) throws IOException {
        if (set.specialJudging().isPresent()) {
            throw new RequestException(set.label() + " cannot be judged here: "
                    + set.specialJudging().get());
        }
        return new Exam(set, problemOf(set, asked));
    }

    /** The problem that a set states, else the one asked for, else the one that its answers fit. */
    public static Optional<Problem> problemOf(TestSet set, Optional<Problem> asked) throws IOException {
        Optional<Problem> stated = set.info().map(SuiteInfo::problem);
        if (stated.isPresent() && asked.isPresent() && !stated.equals(asked)) {
            throw new RequestException(set.label() + " is a suite for " + stated.get() + ", not " + asked.get());
        }
        return stated.isPresent() ? stated : asked.isPresent() ? asked : ProblemDetector.detect(set.tests());
    }

    /** The count in an answer file, however it was saved. */
    public static OptionalLong statedAnswer(TestCase test) throws IOException {
        return Count.in(test.answer().text());
    }

    public String label() {
        return label;
    }

    /** The tests' name, for a reader. */
    public Message title() {
        return Messages.text(label);
    }

    /** Empty for some other problem. */
    public Optional<Problem> problem() {
        return problem;
    }

    /** The limits that the tests came with. */
    public Limits limits() {
        return limits;
    }

    public List<TestCase> tests() {
        return Collections.unmodifiableList(tests);
    }

    public Optional<Input> input(String test) {
        return Optional.ofNullable(inputs.get(test));
    }

    public boolean isSample(String test) {
        return samples.contains(test);
    }

    /** The right count, if the test's answer file says another. Only boards that are quick to solve are checked. */
    public Optional<Long> rightAnswerIfStale(String test) {
        return Optional.ofNullable(rightAnswersOfStale.get(test));
    }

    /** What the user should know before trusting the verdicts. */
    public List<String> warnings() {
        return Collections.unmodifiableList(warnings);
    }

    /** The failed test with the smallest board, then the fewest blocked cells; without boards, the first. */
    public Optional<TestResult> smallestFailure(Judgement judgement) {
        return judgement.results().stream()
                .filter(result -> result.verdict() != Verdict.AC)
                .min(Comparator.comparingInt(result -> input(result.test())
                        .map(input ->
                                input.board().size() * 1000 + input.board().blockedCount())
                        .orElse(0)));
    }

    private TestCase canonical(TestCase test, Problem problem, Map<Board, Long> solved, String advice)
            throws IOException {
        Input input = BoardParser.parse(test.input().read(), label + "/" + test.name(), problem);
        OptionalLong stated = statedAnswer(test);
        if (stated.isEmpty()) {
            throw withoutAnswer(test, advice);
        }
        inputs.put(test.name(), input);
        long right = input.board().size() > QUICK_SIZE
                ? stated.getAsLong()
                : solved.computeIfAbsent(input.board(), board -> Solver.count(problem, board));
        if (right != stated.getAsLong()) {
            rightAnswersOfStale.put(test.name(), right);
            warnings.add("the answer to " + test.name() + " is stale: it says " + stated.getAsLong()
                    + ", and the right count is " + right + "; " + advice);
        }
        return new TestCase(
                test.name(),
                test.sample(),
                () -> input.canonicalText().getBytes(US_ASCII),
                Content.of("" + stated.getAsLong()));
    }

    /** Another problem may expect no output, but among boards and counts an empty file is a test that lost its answer. */
    private void requireNoLostAnswer(TestSet set) throws IOException {
        Optional<TestCase> blank = Optional.empty();
        int largest = 0;
        for (TestCase test : set.tests()) {
            String answer = test.answer().text();
            if (Count.isSomethingElse(answer)) {
                return;
            }
            try {
                largest = Math.max(
                        largest,
                        BoardParser.parse(test.input().read(), test.name(), Problem.TWO_N_QUEENS)
                                .board()
                                .size());
            } catch (BoardFormatException notABoard) {
                return;
            }
            blank = blank.isEmpty() && answer.isBlank() ? Optional.of(test) : blank;
        }
        // "1 1" is a board for n = 1, and an input to many other problems.
        if (blank.isPresent() && largest > 1) {
            throw withoutAnswer(blank.get(), Advice.regenerate(set, Problem.TWO_N_QUEENS));
        }
    }

    private RequestException withoutAnswer(TestCase test, String advice) throws IOException {
        String found = Excerpt.line(test.answer().text(), 40);
        return new RequestException(label + ": the answer to " + test.name() + " should be one count, but is "
                + (found.isEmpty() ? "empty" : "\"" + found + "\"") + "; " + advice);
    }
}
