package queens.workbench.generate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import queens.board.Problem;
import queens.generator.Generator;
import queens.generator.SuiteRequest;
import queens.problem.ProblemDefinition;
import queens.problem.catalogue.Problems;
import queens.suite.LeftBehind;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.files.FolderLock;
import queens.support.message.Messages;
import queens.workbench.verify.InspectedSuite;

/**
 * What a setter asked of {@code generate}. Whatever is left out comes from the suite that is being replaced.
 *
 * @param include tests to keep, so that only what they lack is added
 */
public record SuiteGeneration(
        Path folder,
        Optional<ProblemDefinition> problem,
        Optional<Long> seed,
        Optional<Integer> bound,
        Optional<Integer> count,
        Optional<Path> include,
        boolean force) {
    /** What was written, and with which settings in the end. */
    public record Written(SuiteRequest request, Generator.Result result) {}

    public Written run(Consumer<Message> warn) throws IOException {
        // The old suite's seed and bound are read only once an interrupted run's commit is finished.
        FolderLock lock = FolderLock.of(folder);
        try (lock) {
            Optional<SuiteInfo> existing = SuiteInfo.in(folder);
            Problem asked = problem.or(() -> existing.map(SuiteInfo::problem).map(Problems::of))
                    .orElse(Problems.DEFAULT)
                    .inApi()
                    .orElseThrow();
            SuiteRequest usual =
                    existing.map(SuiteRequest::of).orElse(SuiteRequest.of(asked, SuiteRequest.DEFAULT_SEED));
            SuiteRequest request = new SuiteRequest(
                    asked,
                    seed.orElse(usual.seed()),
                    bound.orElse(usual.maxSize()),
                    count.map(OptionalInt::of).orElse(usual.count()),
                    List.of(),
                    Optional.empty());
            if (include.isPresent()) {
                try (TestSet set = TestSet.open(include.get())) {
                    request = including(set, request, existing, warn);
                }
            }
            return new Written(request, Generator.generate(request, folder, force));
        }
    }

    /** Included tests bring their bound and limits only to a new suite. */
    private SuiteRequest including(
            TestSet set, SuiteRequest request, Optional<SuiteInfo> existing, Consumer<Message> warn)
            throws IOException {
        InspectedSuite old = InspectedSuite.of(set, Problems.ofInputs(set, problem), bound);
        if (old.tests().size() < set.tests().size()) {
            throw new RequestException(Message.of("job.cannot-keep", set.title(), Messages.lines(old.faults())));
        }
        old.faults().forEach(fault -> warn.accept(Message.of("job.mended-in-new-suite", fault)));
        if (!Files.isSameFile(include.orElseThrow(), folder)) {
            warnOfWhatStays(set, existing, warn);
        }
        return new SuiteRequest(
                old.problem().inApi().orElseThrow(),
                request.seed(),
                existing.isEmpty() ? old.bound() : request.maxSize(),
                request.count(),
                old.tests().stream()
                        .map(test -> test.input().inApi().orElseThrow())
                        .toList(),
                existing.isEmpty() ? Optional.of(set.limits()) : Optional.empty());
    }

    private void warnOfWhatStays(TestSet set, Optional<SuiteInfo> existing, Consumer<Message> warn) throws IOException {
        Messages.behind(set.notes()).forEach(warn);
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
