package queens.workbench.hack;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.ProblemDefinition;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Lists;
import queens.support.message.Messages;
import queens.support.tasks.Parallel;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.check.RunConditions;
import queens.workbench.diagnose.Diagnoser;
import queens.workbench.explain.Finding;
import queens.workbench.explain.OtherProblems;
import queens.workbench.fix.Budget;
import queens.workbench.fix.Fix;
import queens.workbench.fix.FixSearch;

/** What a hack says of the source, once it has a failing input: what the checks find, and on request a fix. */
final class WrongLine {
    /** CPU time, of all cores together. */
    private static final Duration FIX_TIME = Duration.ofSeconds(90);

    private static final String TEST = "hack";

    private final Judge judge;
    private final HackPlan plan;
    private final Search hack;
    private final Hack.Failure failure;
    private final Submission program;
    private final TestCase test;
    private final List<Finding> findings;

    WrongLine(Judge judge, HackPlan plan, Search hack) throws IOException {
        this.judge = judge;
        this.plan = plan;
        this.hack = hack;
        this.failure = hack.failure().orElseThrow();
        this.program = new Submission("", hack.build().sources(), false);
        this.test = new TestCase(TEST, true, failure.input().content(), failure.answer(hack.answers()));
        Diagnoser diagnoser = new Diagnoser(judge, plan.limits());
        this.findings = diagnoser.isWorthRunning(hack.build(), failure.result())
                        && !OtherProblems.isOfIntent(failure.explanation())
                ? diagnoser.diagnose(
                        program, hack.build(), List.of(test), failure.result().verdict() != Verdict.WA)
                : List.of();
    }

    /** A source that is to be mended will need its build with checks too, so the two builds are made side by side. */
    static void buildAhead(Judge judge, HackPlan plan, Submission source) throws IOException {
        Parallel.map(
                List.of(false, true),
                2,
                checked -> {
                    if (checked) {
                        new Diagnoser(judge, plan.limits())
                                .prepare(source.files().get(0));
                    } else {
                        judge.build(source);
                    }
                    return checked;
                },
                done -> {});
    }

    /** A fix must pass the given tests, and their suite or else the built-in one. */
    FixSearch.Result fix(GivenTests given, DoubleConsumer progress) throws IOException {
        Optional<Path> suite = given.suite();
        Duration time = Collections.max(List.of(FIX_TIME, plan.time()));
        ProblemDefinition problem = plan.problem();
        try (TestSet set = suite.isPresent()
                ? TestSet.open(suite.get())
                : problem.bundle().isPresent() ? problem.bundle().orElseThrow().builtInTests() : null) {
            List<TestCase> tests =
                    Lists.concat(given.tests(), set == null ? List.of() : new Exam(set, problem).tests());
            return new FixSearch(
                            judge,
                            new FixSearch.Task(
                                    program,
                                    problem,
                                    failure.input(),
                                    test.answer(),
                                    tests,
                                    plan.bound(),
                                    plan.limits(),
                                    plan.seed(),
                                    findings,
                                    hack.timeAtSize(),
                                    hack.answers()),
                            new Budget(time, judge::spent, System::nanoTime),
                            progress)
                    .run(hack.build());
        }
    }

    Hack hack(String name, Optional<FixSearch.Result> fixes) throws IOException {
        Check check = asCheck(name, fixes.map(FixSearch.Result::fixes).orElse(List.of()));
        return new Hack(plan.problem(), hack, findings, Optional.of(check), fixes);
    }

    private Check asCheck(String name, List<Fix> fixes) throws IOException {
        Exam exam;
        try (TestSet set = TestSet.of(
                Messages.text(TEST),
                FileTree.of(Map.of(
                        TEST + ".in",
                        test.input().read(),
                        TEST + ".ans",
                        test.answer().read())))) {
            exam = new Exam(set, plan.problem());
        }
        TestResult run = failure.result();
        TestResult result = run.named(exam.tests().get(0).name());
        List<Finding> all = Stream.concat(findings.stream(), fixes.stream().map(Fix::asFinding))
                .toList();
        return new Check(
                exam,
                RunConditions.of(judge, plan.limits(), false),
                List.of(new Assessment(
                        new Judgement(name, hack.build(), List.of(result), 1),
                        failure.explanation(),
                        judge.isConfined(),
                        Optional.of(BigDecimal.ZERO),
                        Messages.NONE,
                        all)));
    }
}
