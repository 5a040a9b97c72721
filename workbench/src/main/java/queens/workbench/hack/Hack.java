package queens.workbench.hack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.JudgeSettings;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.QuickAnswers;
import queens.problem.SuiteTests;
import queens.suite.Content;
import queens.suite.PlainFolder;
import queens.support.Message;
import queens.support.tasks.JobListener;
import queens.workbench.Session;
import queens.workbench.check.Check;
import queens.workbench.check.Judges;
import queens.workbench.check.RunConditions;
import queens.workbench.explain.Explanation;
import queens.workbench.explain.Finding;
import queens.workbench.fix.FixSearch;

/**
 * The result of looking for an input that a program gets wrong.
 *
 * @param findings what a run with checks on says of the source
 * @param check the failure as a check of one test, for a report
 * @param fixes present if they were asked for, and can be looked for in the program's language
 */
public record Hack(
        ProblemDefinition problem,
        Search search,
        List<Finding> findings,
        Optional<Check> check,
        Optional<FixSearch.Result> fixes) {
    /**
     * An input that the program fails on.
     *
     * @param confirmed whether it failed there again; if not, its result varies from run to run
     * @param givenAnswer present if it is one of the user's own tests, and not an input that the search made
     */
    public record Failure(
            ProblemInput input,
            TestResult result,
            boolean confirmed,
            Optional<Explanation> explanation,
            Optional<Content> givenAnswer) {
        public Failure(ProblemInput input, TestResult result, boolean confirmed, Optional<Explanation> explanation) {
            this(input, result, confirmed, explanation, Optional.empty());
        }

        Content answer(QuickAnswers answers) throws IOException {
            return givenAnswer.isPresent() ? givenAnswer.get() : answers.require(input);
        }
    }

    /** Hears each step as it ends, since the search for a fix may take a minute more. */
    public interface Listener extends JobListener {
        Listener NONE = JobListener.NONE::begin;

        default void started(ProblemDefinition problem, RunConditions conditions) {}

        /** The hack so far has no fixes. */
        default void searched(Hack hack) throws IOException {}

        default void added(ProblemDefinition problem, String test) {}

        default void addedToFolder(Path input) {}

        /** What the user should know of the tests that were given. */
        default void warned(Message note) {}
    }

    public static Hack run(Path program, HackOptions options, JudgeSettings settings, Listener listener)
            throws IOException {
        Submission submission = Submission.of(program);
        try (Session session = new Session(options.problem(), Judges.opener(settings))) {
            GivenTests given = GivenTests.open(session, options);
            given.notes().forEach(listener::warned);
            HackPlan plan = HackPlan.of(session, given, options);
            given.requireSolutionAgrees(plan);
            Judge judge = session.judge();
            listener.started(plan.problem(), RunConditions.of(judge, plan.limits(), false));
            if (options.fixes() && submission.files().size() == 1 && judge.jobs() > 1) {
                WrongLine.buildAhead(judge, plan, submission);
            }
            Search search = given.completing(plan.run(judge, submission), judge, submission, plan);
            if (search.build().verdict() == Verdict.JE) {
                throw new JudgeException(search.build().why());
            }
            if (search.failure().isEmpty()) {
                Hack passed = new Hack(plan.problem(), search, List.of(), Optional.empty(), Optional.empty());
                listener.searched(passed);
                return passed;
            }
            WrongLine wrong = new WrongLine(judge, plan, search);
            Hack failed = wrong.hack(submission.name(), Optional.empty());
            listener.searched(failed);
            Failure failure = search.failure().get();
            if (options.addTo().isPresent() && options.addTo().equals(given.suite())) {
                listener.added(
                        plan.problem(),
                        SuiteTests.addHack(options.addTo().get(), plan.problem(), failure.input(), program));
            } else if (options.addTo().isPresent()) {
                listener.addedToFolder(PlainFolder.add(
                        options.addTo().get(), failure.input().content(), failure.answer(search.answers())));
            }
            if (!options.fixes()
                    || !FixSearch.canMend(search.build())
                    || judge.harness().interactor().isPresent()) {
                return failed;
            }
            try (JobListener.Stage stage = listener.begin(Message.of("fix.searching"))) {
                return wrong.hack(submission.name(), Optional.of(wrong.fix(given, stage)));
            }
        }
    }

    public Optional<Failure> failure() {
        return search.failure();
    }
}
