package queens.workbench.explain;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Stall;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.BuiltInProblem;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.catalogue.Problems;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;

/** Finds out whether a program that fails one built-in problem solves another, by running it on that one's small tests. */
public final class OtherProblems {
    private static final int SMALL = 8;
    private static final int MOST_TESTS = 10;
    /** Short, because a program that misreads another problem's input may never stop. */
    private static final Limits LIMITS = new Limits(Duration.ofMillis(300), 256);

    private OtherProblems() {}

    /** A failure on a large input alone says nothing against the problem, since the trial has only small ones. */
    public static boolean isWorthTrying(
            ProblemDefinition problem, ProblemInput failed, Optional<Explanation> explanation) {
        return problem.bundle().isPresent()
                && failed.size() <= SMALL
                && explanation
                        .filter(found -> found.cause() != Explanation.Cause.OPEN)
                        .isEmpty();
    }

    /** A program that sleeps, or runs out of time on its smallest failure, would only be waited for on each other problem too. */
    public static boolean endsByItself(Judgement judgement, TestResult smallestFailure) {
        return smallestFailure.verdict() != Verdict.TLE
                && judgement.results().stream().noneMatch(result -> result.stall() == Stall.ASLEEP);
    }

    /** Whether the fault is known to lie in what the program means to do, and at no line of it. */
    public static boolean isOfIntent(Optional<Explanation> explanation) {
        return explanation
                .filter(found -> found.cause() == Explanation.Cause.INTENT)
                .isPresent();
    }

    /** Only the program that was judged, and not another exercise in the same hand-in. */
    public static Submission asJudged(Submission submission, Build build) {
        return build.sources().isEmpty()
                ? submission
                : submission
                        .withFiles(build.sources())
                        .startingAt(build.sources().get(0).name());
    }

    /** For each program, the explanation that names the first other problem that it solves. */
    public static List<Optional<Explanation>> solvedBy(
            Judge judge, ProblemDefinition problem, List<Submission> programs) throws IOException {
        List<Optional<Explanation>> found = new ArrayList<>(Collections.nCopies(programs.size(), Optional.empty()));
        for (BuiltInProblem other : Problems.BUILT_IN) {
            List<Integer> open = IntStream.range(0, programs.size())
                    .filter(i -> found.get(i).isEmpty())
                    .boxed()
                    .toList();
            if (open.isEmpty() || other.id().equals(problem.id())) {
                continue;
            }
            List<Judgement> judgements = judge.judgeAll(
                    open.stream().map(programs::get).toList(),
                    smallTests(other),
                    LIMITS,
                    other.comparison(),
                    true,
                    done -> {});
            for (int i = 0; i < open.size(); i++) {
                if (judgements.get(i).verdict() == Verdict.AC) {
                    found.set(
                            open.get(i),
                            Explanation.of(
                                    Explanation.Cause.INTENT,
                                    Message.of("explain.other-problem.kind", other.title()),
                                    Message.of("explain.solves-other", other.title())));
                }
            }
        }
        return found;
    }

    /** Spread over the suite, so that they are not all trivial. */
    private static List<TestCase> smallTests(BuiltInProblem problem) throws IOException {
        List<TestCase> small = new ArrayList<>();
        try (TestSet set = problem.builtInTests()) {
            for (TestCase test : set.tests()) {
                if (problem.readInput(test.input(), test.name()).size() <= SMALL) {
                    small.add(test);
                }
            }
        }
        int count = Math.min(MOST_TESTS, small.size());
        return IntStream.range(0, count)
                .mapToObj(i -> small.get(i * (small.size() - 1) / Math.max(1, count - 1)))
                .toList();
    }
}
