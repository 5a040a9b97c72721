package queens.workbench.hack;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import queens.checker.Judge;
import queens.checker.Program;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.QuickAnswers;
import queens.problem.Scale;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.Session;
import queens.workbench.explain.Explanation;
import queens.workbench.explain.OtherProblems;

/**
 * What to search.
 *
 * @param time for the search; shrinking what it finds may take as long again
 * @param forFix whether the input is wanted for a fix, which needs a small one soon more than the very smallest
 */
public record HackPlan(ProblemDefinition problem, int bound, Limits limits, Duration time, long seed, boolean forFix) {

    /** The plan with the problem's usual bound and limits, or those of a suite. A bound may not pass a suite's. */
    static HackPlan of(Session session, GivenTests given, HackOptions options) throws IOException {
        Optional<SuiteInfo> settings = given.settings();
        session.problem().requireInputs();
        Scale scale = session.problem().scale();
        int most = settings.map(SuiteInfo::bound).orElse(scale.sizeLimit());
        return new HackPlan(
                session.problem(),
                within(options.bound().orElse(settings.isPresent() ? most : scale.usualBound()), most),
                options.limits().over(given.limits()),
                options.time(),
                options.seed(),
                options.fixes());
    }

    private static final int SAMPLE_SIZE = 4;

    public Search run(Judge judge, Submission submission) throws IOException {
        problem.scale().requireBound(bound, problem.title());
        QuickAnswers answers = new QuickAnswers(problem, limits);
        // The samples pick among several programs. Without built-in tests, one small input does.
        List<TestCase> samples = new ArrayList<>();
        if (problem.bundle().isPresent()) {
            try (TestSet usual = problem.bundle().orElseThrow().builtInTests()) {
                samples.addAll(usual.tests());
            }
        } else {
            for (ProblemInput input : problem.requireInputs()
                    .draw(Math.min(bound, SAMPLE_SIZE), 1, new Random(seed))
                    .toList()) {
                answers.of(input)
                        .ifPresent(answer -> samples.add(new TestCase("sample", true, input.content(), answer)));
            }
        }
        Program program = judge.build(submission, samples, limits, problem.comparison());
        if (program.build().verdict() != Verdict.AC) {
            return new Search(program.build(), 0, 0, false, Optional.empty(), size -> Duration.ZERO, answers);
        }
        List<ProblemInput> suite = new ArrayList<>();
        for (TestCase test : problem.bundle().isPresent() ? samples : List.<TestCase>of()) {
            suite.add(problem.readInput(test.input(), test.name()));
        }
        suite.removeIf(input -> input.size() > bound);
        Search result = new CounterexampleSearch(judge, program, this, suite, answers).run();
        Optional<Hack.Failure> failure = result.failure();
        if (failure.isEmpty()
                || problem.parts().needsHarness()
                || !OtherProblems.isWorthTrying(
                        problem, failure.get().input(), failure.get().explanation())) {
            return result;
        }
        Optional<Explanation> better = OtherProblems.solvedBy(
                        judge, problem, List.of(OtherProblems.asJudged(submission, program.build())))
                .get(0);
        return new Search(
                result.build(),
                result.tried(),
                result.largestSize(),
                result.limitedBySolution(),
                failure.map(found -> new Hack.Failure(
                        found.input(), found.result(), found.confirmed(), better.or(found::explanation))),
                result.timeAtSize(),
                answers);
    }

    private static int within(int bound, int most) throws RequestException {
        if (bound < 1 || bound > most) {
            throw new RequestException(Message.of("job.out-of-range", "--max-n", 1, most, bound));
        }
        return bound;
    }
}
