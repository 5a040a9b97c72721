package queens.workbench.hack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.Program;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.Manifest;
import queens.suite.PlainFolder;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.text.Excerpt;
import queens.workbench.Exam;
import queens.workbench.Session;
import queens.workbench.explain.NearMissFinder;
import queens.workbench.explain.OtherProblems;

/**
 * What the user has besides the program: a suite, or tests that are none, such as pasted samples.
 *
 * @param suite gives the problem, the bound and the limits
 * @param limits those that the suite or the tests state, else the problem's
 * @param tests those outside the suite. The solution must agree with them, and the program is tried on them too
 */
record GivenTests(
        Optional<Path> suite, Optional<SuiteInfo> settings, Limits limits, List<TestCase> tests, List<Message> notes) {
    /** The solution may be a brute force, so it is held only to some small tests. */
    private static final int SMALL_BYTES = 4096;

    private static final int MOST_CHECKED = 10;

    /** Opens the session's problem too. */
    static GivenTests open(Session session, HackOptions options) throws IOException {
        List<Path> suites = new ArrayList<>();
        List<Path> others = new ArrayList<>();
        for (Path path : Stream.concat(options.tests().stream(), options.addTo().stream())
                .distinct()
                .toList()) {
            boolean target = options.addTo().equals(Optional.of(path));
            if (SuiteInfo.in(path).isPresent()) {
                suites.add(path);
                if (target) {
                    FileBatch.requireWritable(path.resolve(Manifest.FILE));
                }
                continue;
            }
            if (target) {
                PlainFolder.requireAddable(path);
            }
            if (!target || PlainFolder.hasTests(path)) {
                others.add(path);
            }
        }
        if (suites.size() > 1) {
            throw new RequestException(Message.of("hack.two-suites", suites.get(0), suites.get(1)));
        }
        Optional<Path> suite = suites.stream().findFirst();
        Optional<SuiteInfo> settings = session.openFolder(suite);
        Optional<Limits> limits = settings.map(SuiteInfo::limits);
        List<TestCase> tests = new ArrayList<>();
        List<Message> notes = new ArrayList<>();
        for (Path path : others) {
            TestSet set = limits.isEmpty()
                    ? session.openTests(Optional.of(path), Session.Answers.TRUSTED, done -> {})
                    : session.openMore(path);
            limits = limits.or(() -> Optional.of(set.limits()));
            tests.addAll(new Exam(set, session.problem()).tests());
            notes.addAll(set.notes());
        }
        return new GivenTests(
                suite,
                settings,
                limits.orElse(session.problem().scale().usualLimits()),
                List.copyOf(tests),
                List.copyOf(notes));
    }

    /** A solution that fails a sample would have the program blamed for its own mistake. */
    void requireSolutionAgrees(HackPlan plan) throws IOException {
        int checked = 0;
        for (TestCase test : tests) {
            if (test.input().read().length <= SMALL_BYTES && (checked++ == MOST_CHECKED || !isConfirmed(test, plan))) {
                return;
            }
        }
    }

    /** The search, with the first of these tests that the program fails if it found no failure itself. */
    Search completing(Search search, Judge judge, Submission submission, HackPlan plan) throws IOException {
        if (tests.isEmpty() || search.failure().isPresent() || search.build().verdict() != Verdict.AC) {
            return search;
        }
        Program program = judge.build(OtherProblems.asJudged(submission, search.build()));
        Comparison comparison = NearMissFinder.of(plan.problem());
        for (TestCase test : tests) {
            TestResult result = judge.run(program, test, plan.limits(), comparison);
            if (result.verdict() == Verdict.JE) {
                throw new JudgeException(result.why());
            }
            if (result.verdict() != Verdict.AC) {
                isConfirmed(test, plan);
                ProblemInput input =
                        plan.problem().readInput(test.input(), test.name()).inMemory();
                byte[] answer = test.answer().read();
                return search.withFailure(new Hack.Failure(
                        input,
                        result,
                        judge.run(program, test, plan.limits(), comparison).verdict() != Verdict.AC,
                        Optional.empty(),
                        Optional.of(answer::clone)));
            }
        }
        return search;
    }

    /** False if the solution cannot do it in time. Throws if it has another answer. */
    private static boolean isConfirmed(TestCase test, HackPlan plan) throws IOException {
        ProblemDefinition problem = plan.problem();
        if (problem.answers().isEmpty() || problem.parts().interaction().isPresent()) {
            return false;
        }
        ProblemInput input = problem.readInput(test.input(), test.name());
        Optional<Content> solved = problem.answers().get().solveWithin(input, plan.limits());
        if (solved.isPresent()
                && problem.comparison()
                                .compare(
                                        test.input().withoutEditorMarks(),
                                        test.answer().withoutEditorMarks(),
                                        solved.get().read())
                                .verdict()
                        != Verdict.AC) {
            throw new RequestException(Message.of(
                    "hack.solution-disagrees",
                    Excerpt.name(test.name()),
                    Excerpt.line(solved.get().testText(), 100),
                    Excerpt.line(test.answer().testText(), 100),
                    input.text().stripTrailing().indent(4).stripTrailing()));
        }
        return solved.isPresent();
    }
}
