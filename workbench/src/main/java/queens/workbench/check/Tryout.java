package queens.workbench.check;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.Program;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.run.HelperResult;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.workbench.diagnose.Diagnoser;
import queens.workbench.explain.Finding;
import queens.workbench.explain.OtherProblems;

/**
 * A program's run on an input that has no answer. It has an output and no verdict.
 *
 * @param run empty if the program did not build
 * @param findings where it crashed, if it did
 */
public record Tryout(String submission, Build build, Optional<HelperResult> run, List<Finding> findings) {
    private static final int OUTPUT_BYTES = 64 << 20;

    public static Tryout run(Judge judge, Submission submission, TestCase input, Limits limits) throws IOException {
        Program program = judge.build(submission);
        Build build = program.build();
        if (build.verdict() != Verdict.AC) {
            return new Tryout(submission.name(), build, Optional.empty(), List.of());
        }
        HelperResult run = judge.rerun(program, input.input().withoutEditorMarks(), limits, OUTPUT_BYTES);
        List<Finding> findings = List.of();
        if (!run.succeeded()) {
            TestResult result = judge.run(program, input, limits, Comparison.TOKENS);
            Diagnoser diagnoser = new Diagnoser(judge, limits);
            if (result.verdict() == Verdict.RE && diagnoser.isWorthRunning(build, result)) {
                findings = diagnoser.diagnose(OtherProblems.asJudged(submission, build), build, List.of(input), true);
            }
        }
        return new Tryout(submission.name(), build, Optional.of(run), findings);
    }

    /** Whether it built, and ended by itself with status 0. */
    public boolean endedWell() {
        return run.filter(HelperResult::succeeded).isPresent();
    }
}
