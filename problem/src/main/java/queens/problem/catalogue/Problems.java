package queens.problem.catalogue;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import queens.board.BoardParser;
import queens.board.Problem;
import queens.generator.ProblemDetector;
import queens.problem.BuiltInProblem;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.custom.CustomProblem;
import queens.problem.family.FamilyProblem;
import queens.problem.queens.CountingProblem;
import queens.problem.tools.SetterTools;
import queens.suite.Count;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.ProblemParts;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.text.TestText;

/** The built-in problems, and which problem a set of tests is for. */
public final class Problems {
    public static final BuiltInProblem DEFAULT = CountingProblem.TWO_N_QUEENS;
    public static final List<BuiltInProblem> BUILT_IN =
            Lists.concat(List.of(DEFAULT, CountingProblem.N_QUEENS), FamilyProblem.ALL);

    /** A setter's own problem, before it is given its parts. */
    public static final ProblemDefinition CUSTOM = new CustomProblem(ProblemParts.NONE, SetterTools.NONE);

    private static final int TESTS_LOOKED_AT = 40;

    private Problems() {}

    public static Optional<ProblemDefinition> byId(String id) {
        return BUILT_IN.stream()
                .filter(problem -> problem.id().equals(Optional.of(id)))
                .findAny()
                .map(ProblemDefinition.class::cast);
    }

    public static BuiltInProblem of(Problem problem) {
        return CountingProblem.of(problem);
    }

    /** The problem that a set states, else the one asked for, else the one that its answers fit, else a setter's own. */
    public static ProblemDefinition of(TestSet set, Optional<ProblemDefinition> asked) throws IOException {
        Optional<ProblemDefinition> known = stated(set.info(), asked, set.title());
        if (known.isPresent()) {
            return known.get();
        }
        ProblemParts parts = set.parts();
        return parts.hasOwnChecker() || !parts.recipes().isEmpty()
                ? CUSTOM
                : ProblemDetector.detect(set.tests())
                        .<ProblemDefinition>map(Problems::of)
                        .orElse(CUSTOM);
    }

    /** The problem that a suite's settings name, which must be the one asked for; else that one. */
    public static Optional<ProblemDefinition> stated(
            Optional<SuiteInfo> settings, Optional<ProblemDefinition> asked, Message suite) throws RequestException {
        if (settings.isEmpty()) {
            return asked;
        }
        Optional<String> id = settings.get().problem();
        ProblemDefinition stated = id.isEmpty()
                ? CUSTOM
                : byId(id.get())
                        .orElseThrow(() -> new RequestException(
                                Message.of("support.about", suite, Message.of("suite.unknown-problem", id.get()))));
        if (asked.isPresent() && !asked.get().id().equals(id)) {
            throw new RequestException(Message.of(
                    "problem.suite-for-another",
                    suite,
                    stated.title(),
                    asked.get().title()));
        }
        return Optional.of(stated);
    }

    /** The same for a job that examines the answers. Those may all be stale, so boards alone are evidence enough. */
    public static ProblemDefinition ofInputs(TestSet set, Optional<ProblemDefinition> asked) throws IOException {
        ProblemParts parts = set.parts();
        boolean bare = parts.title().isEmpty()
                && !parts.hasOwnChecker()
                && parts.recipes().isEmpty();
        return bare ? ofInputsAlone(set, asked) : of(set, asked);
    }

    /** The same for a job that takes nothing but the inputs, so that a package's own title and checker do not matter. */
    public static ProblemDefinition ofInputsAlone(TestSet set, Optional<ProblemDefinition> asked) throws IOException {
        Optional<ProblemDefinition> known = stated(set.info(), asked, set.title());
        if (known.isEmpty()) {
            known = ProblemDetector.detect(set.tests()).map(Problems::of);
        }
        for (TestCase test : known.isEmpty() ? set.tests() : List.<TestCase>of()) {
            if (boardSize(test) > 1) {
                return DEFAULT;
            }
        }
        return known.orElse(CUSTOM);
    }

    /** Another problem may expect no output, but among boards and counts an empty file is a test that lost its answer. */
    public static Optional<TestCase> boardWithLostAnswer(TestSet set) throws IOException {
        Optional<TestCase> blank = Optional.empty();
        int largest = 0;
        for (TestCase test : set.tests()) {
            byte[] saved = test.answer().read();
            if (saved.length > BoardParser.MAX_BYTES) {
                return Optional.empty();
            }
            String answer = TestText.ofFile(saved);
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

    /** Whether a test is a board with its right count, which is no chance. The others of its set may be damaged ones. */
    public static boolean hasSolvedBoard(TestSet set) throws IOException {
        for (TestCase test : set.tests().stream().limit(TESTS_LOOKED_AT).toList()) {
            if (test.input().read().length > BoardParser.MAX_BYTES) {
                return false;
            }
            if (boardSize(test) > 1
                    && Count.in(test.answer().testText()).orElse(0) > 1
                    && ProblemDetector.detect(List.of(test)).isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** 0 if the input is no board. */
    private static int boardSize(TestCase test) throws IOException {
        return DEFAULT.validate(
                        test.input().read(), test.name(), DEFAULT.scale().sizeLimit())
                .input()
                .map(ProblemInput::size)
                .orElse(0);
    }
}
