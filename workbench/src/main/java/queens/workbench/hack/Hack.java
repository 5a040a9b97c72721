package queens.workbench.hack;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import queens.board.Input;
import queens.board.Problem;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.Program;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.TestSet;
import queens.workbench.BuiltIn;
import queens.workbench.explain.Explanation;

/**
 * The result of looking for a board that a program gets wrong.
 *
 * @param boardsTried how many different boards it ran on
 * @param largestSize the largest n among them
 */
public record Hack(Build build, int boardsTried, int largestSize, Optional<Counterexample> counterexample) {
    /**
     * A board that the program fails on.
     *
     * @param confirmed whether it failed there again; if not, its result varies from run to run
     */
    public record Counterexample(
            Input input, TestResult result, boolean confirmed, Optional<Explanation> explanation) {}

    /**
     * What to search.
     *
     * @param time for the search; shrinking what it finds may take as long again
     */
    public record Request(Problem problem, int maxSize, Limits limits, Duration time, long seed) {}

    public static Hack run(Judge judge, Submission submission, Request request) throws IOException {
        if (request.maxSize() < 1 || request.maxSize() > request.problem().sizeLimit()) {
            throw new RequestException(
                    "the bound on n must be from 1 to " + request.problem().sizeLimit() + " for " + request.problem());
        }
        Program program;
        try (TestSet usual = BuiltIn.suite(request.problem())) {
            program = judge.build(submission, usual.tests(), request.limits());
        }
        return program.build().verdict() == Verdict.AC
                ? new Hunt(judge, program, request).run()
                : new Hack(program.build(), 0, 0, Optional.empty());
    }
}
