package queens.workbench.generate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import queens.board.Problem;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.generator.Generator;
import queens.generator.SuiteRequest;
import queens.generator.store.SuiteWriter;
import queens.problem.Boards;
import queens.problem.ProblemDefinition;
import queens.problem.catalogue.Problems;
import queens.problem.queens.BoardInput;
import queens.suite.LeftBehind;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
import queens.suite.TestSet;
import queens.suite.parts.SetterSources;
import queens.suite.parts.SizeGroup;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FolderLock;
import queens.support.message.Messages;
import queens.workbench.Session;
import queens.workbench.hack.Hack;
import queens.workbench.hack.HackPlan;
import queens.workbench.verify.Inspection;

/**
 * What a setter asked of {@code generate}. Whatever is left out comes from the suite that is being replaced.
 *
 * @param include tests to keep, so that only what they lack is added
 * @param wrong programs that the tests must catch
 */
public record SuiteGeneration(
        Path folder,
        Optional<Long> seed,
        Optional<Integer> bound,
        Optional<Integer> count,
        Optional<Path> include,
        List<Path> wrong,
        List<SizeGroup> subtasks,
        boolean force) {
    /**
     * What was written, and with which settings in the end.
     *
     * @param kept how many of the tests were not chosen now: included, edited or added by a hack
     * @param strength what the tests were seen to catch, if there is anything to say
     */
    public record Written(Message problem, int tests, int kept, int bound, long seed, Message strength) {}

    public Written run(Session session, Consumer<Message> warn, DoubleConsumer progress) throws IOException {
        // The old suite's settings are read only once an interrupted run's commit is finished.
        try (FolderLock lock = FolderLock.of(folder)) {
            if (!force) {
                SuiteWriter.requireEmpty(folder);
            }
            Optional<SuiteInfo> old = session.openFolder(Optional.of(folder));
            boolean builtIn = session.problem().bundle().isPresent();
            for (Path program : builtIn ? wrong : List.<Path>of()) {
                session.tools().build(SetterSources.at(program));
            }
            Written written;
            if (fitsFormatOne(session.problem(), old)) {
                written = fromBoardFamilies(session, warn);
            } else {
                try (SuiteWriter writer = new SuiteWriter(folder, lock)) {
                    written = builtIn
                            ? PlannedGeneration.write(this, session, old, writer, warn, progress)
                            : new PoolGeneration(this, session, old, warn).write(writer, progress);
                    writer.commit().forEach(warn);
                }
            }
            int added = 0;
            for (Path program : builtIn ? wrong : List.<Path>of()) {
                added += addTestAgainst(program, session, written.seed(), warn) ? 1 : 0;
            }
            return new Written(
                    written.problem(),
                    written.tests() + added,
                    written.kept() + added,
                    written.bound(),
                    written.seed(),
                    written.strength());
        }
    }

    private boolean fitsFormatOne(ProblemDefinition problem, Optional<SuiteInfo> old) {
        return problem.boards().flatMap(Boards::counted).isPresent()
                && !problem.parts().hasOwnChecker()
                && subtasks.isEmpty()
                && old.map(SuiteInfo::fitsFormatOne).orElse(true);
    }

    private Written fromBoardFamilies(Session session, Consumer<Message> warn) throws IOException {

        Optional<SuiteInfo> existing = SuiteInfo.in(folder);
        Problem asked = session.problem().boards().flatMap(Boards::counted).orElseThrow();
        SuiteRequest usual = existing.map(SuiteRequest::of).orElse(SuiteRequest.of(asked, SuiteRequest.DEFAULT_SEED));
        SuiteRequest request = new SuiteRequest(
                asked,
                seed.orElse(usual.seed()),
                bound.orElse(usual.maxSize()),
                count.map(OptionalInt::of).orElse(usual.count()),
                List.of(),
                Optional.empty());
        if (include.isPresent()) {
            try (TestSet set = TestSet.open(include.get(), session.request().pick)) {
                request = including(set, session.request().asked, request, existing, warn);
            }
        }

        Generator.Result result = Generator.generate(request, folder, force);
        result.notes().forEach(warn);
        if (!result.uncaught().isEmpty()) {
            warn.accept(Message.of(
                    "job.uncaught", result.uncaught().size(), result.uncaught().get(0)));
        }
        return new Written(
                Problems.of(request.problem()).title(),
                result.tests(),
                result.kept(),
                request.maxSize(),
                request.seed(),
                Messages.NONE);
    }

    /** If the new suite lets a wrong program through, it is hacked. Says whether that added a test. */
    private boolean addTestAgainst(Path path, Session session, long hackSeed, Consumer<Message> warn)
            throws IOException {
        Submission program = Submission.of(path);
        HackPlan plan = HackPlan.of(session, Optional.of(folder), Optional.empty(), HackPlan.USUAL_TIME, hackSeed);
        Judge judge = session.judge();
        try (TestSet set = TestSet.open(folder)) {
            if (judge.judgeAll(
                                    List.of(program),
                                    set.tests(),
                                    set.limits(),
                                    plan.problem().comparison(),
                                    true,
                                    done -> {})
                            .get(0)
                            .verdict()
                    != Verdict.AC) {
                return false;
            }
        }
        Optional<Hack.Failure> failure = plan.run(judge, program).failure();
        if (failure.isEmpty()) {
            warn.accept(Message.of("job.wrong-uncaught", path));
        } else {
            plan.addTo(folder, failure.get().input(), path);
        }
        return failure.isPresent();
    }

    /** Included tests bring their bound and limits only to a new suite. */
    private SuiteRequest including(
            TestSet set,
            Optional<ProblemDefinition> problem,
            SuiteRequest request,
            Optional<SuiteInfo> existing,
            Consumer<Message> warn)
            throws IOException {
        ProblemDefinition found = Problems.ofInputsAlone(set, problem);
        if (found.boards().flatMap(Boards::counted).isEmpty()) {
            throw new RequestException(Message.of("job.include-other-problem", set.title()));
        }
        Inspection old = Inspection.of(set, found, bound);
        if (old.tests().size() < set.tests().size()) {
            throw new RequestException(Message.of("job.cannot-keep", set.title(), Messages.lines(old.faults())));
        }
        old.faults().forEach(fault -> warn.accept(Message.of("job.mended-in-new-suite", fault)));
        if (!Files.isSameFile(include.orElseThrow(), folder)) {
            warnOfWhatStays(set, existing, warn);
        }
        return new SuiteRequest(
                old.problem().boards().flatMap(Boards::counted).orElseThrow(),
                request.seed(),
                existing.isEmpty() ? old.bound() : request.maxSize(),
                request.count(),
                old.tests().stream()
                        .map(test -> ((BoardInput) test.input()).input())
                        .toList(),
                existing.isEmpty() ? Optional.of(set.limits()) : Optional.empty());
    }

    private void warnOfWhatStays(TestSet set, Optional<SuiteInfo> existing, Consumer<Message> warn) throws IOException {
        set.notes().forEach(warn);
        LeftBehind.in(set, set.submissions().values()).forEach(warn);
        if (!set.submissions().isEmpty()) {
            warn.accept(Message.of(
                    "job.examples-stay",
                    set.title(),
                    folder.resolve("submissions"),
                    Messages.list(List.copyOf(set.submissions().keySet()))));
        }
        existing.map(SuiteInfo::limits)
                .filter(kept -> !set.limits().equals(kept) && !set.limits().equals(Limits.DEFAULT))
                .ifPresent(kept -> warn.accept(Message.of("job.limits-stay", set.title(), set.limits(), kept)));
    }
}
