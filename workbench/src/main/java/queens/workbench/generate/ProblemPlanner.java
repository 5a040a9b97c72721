package queens.workbench.generate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import queens.board.Problem;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.generator.BoardPlanner;
import queens.generator.ExistingSuite;
import queens.generator.NewTest;
import queens.generator.Planner;
import queens.generator.SuitePlan;
import queens.generator.SuiteRequest;
import queens.problem.Boards;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.SuiteTests;
import queens.problem.catalogue.Problems;
import queens.problem.queens.BoardInput;
import queens.suite.LeftBehind;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.SetterSources;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.workbench.Session;
import queens.workbench.hack.Hack;
import queens.workbench.hack.HackOptions;
import queens.workbench.hack.HackPlan;
import queens.workbench.verify.Inspection;

/**
 * Plans a suite for a session's problem, built in or a setter's own. {@link Generator} writes it.
 *
 * @param warn is told of a doubt at once, since planning may take minutes
 */
public record ProblemPlanner(Session session, GenerateOptions options, Consumer<Message> warn) implements Planner {
    @Override
    public SuitePlan plan(ExistingSuite existing, DoubleConsumer progress) throws IOException {
        session.openFolder(Optional.of(existing.folder()));
        ProblemDefinition problem = session.problem();
        SuiteOutline outline = SuiteOutline.of(options, problem, existing.settings());
        if (problem.bundle().isEmpty()) {
            SuiteDraft draft = new SuiteDraft(this, existing, outline);
            problem.requireInputs();
            RepeatCheck generators = new RepeatCheck(draft.problem, outline.bound());
            SuitePlan plan = problem.spec().isPresent()
                    ? new SpecPlanner(draft).plan(progress)
                    : new PoolPlanner(draft).plan(progress);
            generators.requireSameAgain();
            return plan;
        }
        for (Path program : options.wrong()) {
            session.tools().build(SetterSources.at(program), problem.parts().graders());
        }
        Optional<Problem> counted = problem.boards().flatMap(Boards::counted);
        boolean onlyBoards = !problem.parts().hasOwnChecker()
                && !problem.parts().needsHarness()
                && session.request().compare().isEmpty()
                && outline.subtasks().isEmpty()
                && existing.settings().map(old -> old.parts().isEmpty()).orElse(true);
        SuitePlan plan = counted.isPresent() && onlyBoards
                ? new BoardPlanner(boardRequest(counted.get(), outline, existing)).plan(existing, progress)
                : CataloguePlanner.plan(new SuiteDraft(this, existing, outline), progress);
        // Included boards may have shown that they are for the other counting problem.
        ProblemDefinition planned = plan.settings().counted().equals(counted)
                ? problem
                : Problems.of(plan.settings().counted().orElseThrow());
        for (Path program : options.wrong()) {
            plan = withTestAgainst(program, planned, plan, existing);
        }
        return plan;
    }

    /** If the suite would let a wrong program through, the program is hacked. */
    private SuitePlan withTestAgainst(Path path, ProblemDefinition problem, SuitePlan plan, ExistingSuite existing)
            throws IOException {
        List<TestCase> tests = new ArrayList<>();
        for (NewTest test : plan.tests()) {
            tests.add(
                    new TestCase("" + tests.size(), test.place().equals(NewTest.SAMPLE), test.input(), test.answer()));
        }
        for (ExistingSuite.StoredTest test : existing.kept()) {
            ProblemInput input = problem.readInput(test.input(), test.name());
            tests.add(new TestCase(
                    test.name(), test.name().startsWith(NewTest.SAMPLE), input.content(), problem.answer(input)));
        }
        Submission program = Submission.of(path);
        SuiteInfo settings = plan.settings();
        Judge judge = session.judge();
        if (judge.judgeAll(List.of(program), tests, settings.limits(), problem.comparison(), true, done -> {})
                        .get(0)
                        .verdict()
                != Verdict.AC) {
            return plan;
        }
        Optional<Hack.Failure> failure = new HackPlan(
                        problem,
                        settings.bound(),
                        settings.limits(),
                        HackOptions.USUAL_TIME,
                        plan.summary().seed(),
                        false)
                .run(judge, program)
                .failure();
        if (failure.isEmpty()) {
            warn.accept(Message.of("job.wrong-uncaught", path));
            return plan;
        }
        NewTest hack = SuiteTests.hack(problem, failure.get().input(), path);
        for (TestCase test : tests) {
            // A program that fails only now and then may have failed on a test that it had passed.
            if (Arrays.equals(test.input().read(), hack.input().read())) {
                return plan;
            }
        }
        return plan.with(hack.inSubtaskOf(settings));
    }

    /** Included tests bring their bound and limits only to a new suite. */
    private SuiteRequest boardRequest(Problem problem, SuiteOutline outline, ExistingSuite existing)
            throws IOException {
        OptionalInt count = outline.count().map(OptionalInt::of).orElse(OptionalInt.empty());
        if (options.include().isEmpty()) {
            return new SuiteRequest(
                    problem, outline.seed(), outline.bound(), count, List.of(), Optional.of(outline.limits()));
        }
        try (TestSet set =
                TestSet.open(options.include().get(), session.request().pick())) {
            ProblemDefinition found =
                    Problems.ofInputsAlone(set, session.request().asked());
            Problem theirs = found.boards()
                    .flatMap(Boards::counted)
                    .orElseThrow(() -> new RequestException(Message.of("job.include-other-problem", set.title())));
            Inspection old = Inspection.of(set, found, options.bound());
            if (old.tests().size() < set.tests().size()) {
                throw new RequestException(Message.of("job.cannot-keep", set.title(), Messages.lines(old.faults())));
            }
            old.faults().forEach(fault -> warn.accept(Message.of("job.mended-in-new-suite", fault)));
            if (!Files.isSameFile(options.include().get(), existing.folder())) {
                warnOfWhatStays(set, existing);
            }
            boolean isNew = existing.settings().isEmpty();
            return new SuiteRequest(
                    theirs,
                    outline.seed(),
                    isNew ? old.bound() : outline.bound(),
                    count,
                    old.tests().stream()
                            .map(test -> ((BoardInput) test.input()).input())
                            .toList(),
                    Optional.of(isNew ? options.limits().over(set.limits()).largest() : outline.limits()));
        }
    }

    private void warnOfWhatStays(TestSet set, ExistingSuite existing) throws IOException {
        set.notes().forEach(warn);
        if (existing.settings().isEmpty()
                && !options.limits().over(set.limits()).byTest().isEmpty()) {
            warn.accept(Message.of("job.test-limits-stay", set.title()));
        }
        LeftBehind.in(set, set.submissions().values()).forEach(warn);
        if (!set.submissions().isEmpty()) {
            warn.accept(Message.of(
                    "job.examples-stay",
                    set.title(),
                    existing.folder().resolve("submissions"),
                    Messages.list(List.copyOf(set.submissions().keySet()))));
        }
        existing.settings()
                .map(SuiteInfo::limits)
                .filter(kept -> !set.limits().equals(kept) && !set.limits().equals(Limits.DEFAULT))
                .ifPresent(kept -> warn.accept(Message.of("job.limits-stay", set.title(), set.limits(), kept)));
    }
}
