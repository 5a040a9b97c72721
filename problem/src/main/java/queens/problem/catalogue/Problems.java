package queens.problem.catalogue;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import queens.board.Problem;
import queens.generator.ProblemDetector;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.custom.CustomProblem;
import queens.problem.queens.CountingProblem;
import queens.suite.Count;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;

/** The built-in problems, and which problem a set of tests is for. */
public final class Problems {
    public static final ProblemDefinition DEFAULT = CountingProblem.TWO_N_QUEENS;
    public static final List<ProblemDefinition> BUILT_IN = List.of(DEFAULT, CountingProblem.N_QUEENS);

    private Problems() {}

    public static Optional<ProblemDefinition> byId(String id) {
        return BUILT_IN.stream()
                .filter(problem -> problem.id().equals(Optional.of(id)))
                .findAny();
    }

    public static ProblemDefinition of(Problem problem) {
        return CountingProblem.of(problem);
    }

    /** The problem that a set states, else the one asked for, else the one that its answers fit, else a setter's own. */
    public static ProblemDefinition of(TestSet set, Optional<ProblemDefinition> asked) throws IOException {
        Optional<ProblemDefinition> stated = set.info().map(SuiteInfo::problem).map(Problems::of);
        if (stated.isPresent() && asked.isPresent() && !stated.equals(asked)) {
            throw new RequestException(Message.of(
                    "problem.suite-for-another",
                    set.title(),
                    stated.get().title(),
                    asked.get().title()));
        }
        Optional<ProblemDefinition> known = stated.or(() -> asked);
        return known.isPresent()
                ? known.get()
                : ProblemDetector.detect(set.tests()).map(Problems::of).orElseGet(() -> new CustomProblem(set.title()));
    }

    /** The same for a job that examines the answers. Those may all be stale, so boards alone are evidence enough. */
    public static ProblemDefinition ofInputs(TestSet set, Optional<ProblemDefinition> asked) throws IOException {
        ProblemDefinition problem = of(set, asked);
        for (TestCase test : problem.id().isEmpty() ? set.tests() : List.<TestCase>of()) {
            if (boardSize(test) > 1) {
                return DEFAULT;
            }
        }
        return problem;
    }

    /** Another problem may expect no output, but among boards and counts an empty file is a test that lost its answer. */
    public static Optional<TestCase> boardWithLostAnswer(TestSet set) throws IOException {
        Optional<TestCase> blank = Optional.empty();
        int largest = 0;
        for (TestCase test : set.tests()) {
            String answer = test.answer().text();
            int size = Count.isSomethingElse(answer) ? 0 : boardSize(test);
            if (size == 0) {
                return Optional.empty();
            }
            largest = Math.max(largest, size);
            blank = blank.isEmpty() && answer.isBlank() ? Optional.of(test) : blank;
        }
        // "1 1" is a board for n = 1, and an input to many other problems.
        return largest > 1 ? blank : Optional.empty();
    }

    /** 0 if the input is no board. */
    private static int boardSize(TestCase test) throws IOException {
        return DEFAULT.validate(test.input().read(), test.name(), DEFAULT.sizeLimit())
                .input()
                .map(ProblemInput::size)
                .orElse(0);
    }
}
