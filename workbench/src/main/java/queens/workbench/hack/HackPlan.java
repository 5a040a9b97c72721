package queens.workbench.hack;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import queens.checker.Engine;
import queens.checker.Judge;
import queens.checker.Program;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.generator.Generator;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.catalogue.Problems;
import queens.suite.Limits;
import queens.suite.Manifest;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.files.FileBatch;
import queens.support.text.Excerpt;

/**
 * What to search.
 *
 * @param time for the search; shrinking what it finds may take as long again
 */
public record HackPlan(ProblemDefinition problem, int bound, Limits limits, Duration time, long seed) {
    /**
     * The plan with the problem's usual bound and limits, or those of the suite that is to get the result.
     *
     * @param bound replaces that bound, but may not pass a suite's
     */
    public static HackPlan of(
            Optional<ProblemDefinition> asked, Optional<Path> suite, Optional<Integer> bound, Duration time, long seed)
            throws IOException {
        if (suite.isEmpty()) {
            ProblemDefinition problem = asked.orElse(Problems.DEFAULT);
            return new HackPlan(
                    problem,
                    within(bound.orElse(problem.usualBound()), problem.sizeLimit()),
                    Limits.DEFAULT,
                    time,
                    seed);
        }
        Path folder = suite.get();
        SuiteInfo info = SuiteInfo.in(folder)
                .orElseThrow(() -> new RequestException(Message.of("hack.not-a-suite", folder, SuiteInfo.FILE)));
        try (TestSet set = TestSet.open(folder)) {
            ProblemDefinition problem = Problems.of(set, asked);
            FileBatch.requireWritable(folder.resolve(Manifest.FILE));
            return new HackPlan(
                    problem, within(bound.orElse(info.maxSize()), info.maxSize()), info.limits(), time, seed);
        }
    }

    public HackPlan withLimits(Limits others) {
        return new HackPlan(problem, bound, others, time, seed);
    }

    public HackResult run(Judge judge, Submission submission) throws IOException {
        problem.requireBound(bound);
        Program program;
        try (TestSet usual = problem.builtInTests()) {
            program = Engine.of(judge).build(submission, usual.tests(), limits, problem.comparison());
        }
        return program.build().verdict() == Verdict.AC
                ? new CounterexampleSearch(Engine.of(judge), program, this).run()
                : new HackResult(program.build(), 0, 0, Optional.empty());
    }

    /** Adds what was found to a suite, and returns the test's name. */
    public String addTo(Path suite, ProblemInput input, Path program) throws IOException {
        return Generator.addHack(
                suite,
                input.inApi().orElseThrow().board(),
                "found by hacking " + Excerpt.name(String.valueOf(program.getFileName())));
    }

    private static int within(int bound, int most) throws RequestException {
        if (bound < 1 || bound > most) {
            throw new RequestException(Message.of("job.out-of-range", "--max-n", 1, most, bound));
        }
        return bound;
    }
}
