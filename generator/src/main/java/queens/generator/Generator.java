package queens.generator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import queens.generator.ExistingSuite.StoredTest;
import queens.generator.store.SuiteWriter;
import queens.suite.Content;
import queens.suite.SuiteInfo;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FolderLock;

/** Writes suites, for any problem. The same plan gives the same bytes on any JDK, system and locale. */
public final class Generator {
    /**
     * What was written.
     *
     * @param tests how many tests the suite now has
     * @param kept how many of them were not generated now: included, edited or added by a hack
     * @param notes where the files that it replaced were kept, if it kept any
     */
    public record Result(SuiteInfo settings, SuitePlan.Summary summary, int tests, int kept, List<Message> notes) {}

    /** Says whether a test has the input that is being added, however its file was saved. */
    @FunctionalInterface
    public interface SameInput {
        boolean isIn(StoredTest test) throws IOException;
    }

    private Generator() {}

    /** Writes a suite for 2n-queens or n-queens. */
    public static Result generate(SuiteRequest request, Path out, boolean force) throws IOException {
        return generate(new BoardPlanner(request), out, force, done -> {});
    }

    /** With {@code force}, a folder that has files is accepted, and only tests that were generated are replaced. */
    public static Result generate(Planner planner, Path out, boolean force, DoubleConsumer progress)
            throws IOException {
        try (FolderLock lock = FolderLock.of(out)) {
            if (!force) {
                SuiteWriter.requireEmpty(out);
            }
            try (SuiteWriter writer = new SuiteWriter(out, lock)) {
                writer.dropGenerated();
                SuitePlan plan = planner.plan(new ExistingSuite(out, writer.settings(), writer.tests()), progress);
                writer.describe(plan.settings());
                int generated = 0;
                for (NewTest test : plan.tests()) {
                    writer.add(test, plan.numberedUpTo());
                    generated += NewTest.isGenerated(test.family()) ? 1 : 0;
                }
                for (Map.Entry<String, Content> file : plan.files().entrySet()) {
                    writer.addFile(file.getKey(), file.getValue());
                }
                int tests = writer.tests().size();
                return new Result(plan.settings(), plan.summary(), tests, tests - generated, writer.commit());
            }
        }
    }

    /** Adds a counterexample to a suite, where it outlives a forced {@link #generate}, and returns the test's name. */
    public static String addHack(Path suite, NewTest hack, SameInput same) throws IOException {
        try (FolderLock lock = FolderLock.of(suite);
                SuiteWriter writer = new SuiteWriter(suite, lock)) {
            SuiteInfo settings = writer.settings()
                    .orElseThrow(
                            () -> new RequestException(Message.of("generator.not-a-suite", suite, SuiteInfo.FILE)));
            if (hack.size() > settings.bound()) {
                throw new RequestException(Message.of("generator.hack-too-large", hack.size(), settings.bound()));
            }
            List<StoredTest> tests = writer.tests();
            for (StoredTest test : tests) {
                if (same.isIn(test)) {
                    if (writer.keepAs(test.name(), hack)) {
                        writer.commit();
                    }
                    return test.name();
                }
            }
            String name = writer.add(hack.inSubtaskOf(settings), tests.size() + 1);
            writer.commit();
            return name;
        }
    }
}
