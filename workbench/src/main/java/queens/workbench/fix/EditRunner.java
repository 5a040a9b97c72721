package queens.workbench.fix;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Lists;
import queens.support.tasks.Parallel;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;
import queens.workbench.source.Edit;

/** Runs many single edits of one right source on small tests, in one build where its language allows that. */
public final class EditRunner {
    /** Edits nothing, and so shows whether the source can be run in a batch at all. */
    private static final Edit UNCHANGED = new Edit(1, 0, 0, "");

    private static final int BATCH = 32;

    /** How many edits in a batch cost as much as one that is built by itself. */
    private static final int BATCH_GAIN = 4;

    private final SourceToFix subject;

    public EditRunner(Judge judge, Submission program, FileTree.Entry file, BooleanSupplier hasTime)
            throws IOException {
        Dialect dialect = Dialect.of(judge.languages().of(file.name()).orElseThrow());
        subject = new SourceToFix(judge, program, file, new Code(file.content().text(), dialect), hasTime);
    }

    /**
     * For each edit that builds, how many of the tests it passes before its first failure. If they must be built one by
     * one, only every fourth is tried. A batch that the time cuts short is left out.
     */
    public Map<Edit, Integer> testsPassed(
            List<Edit> edits, List<TestCase> tests, Limits limits, Comparison comparison, DoubleConsumer progress)
            throws IOException {
        List<EditFilter.Case> cases = new ArrayList<>();
        for (TestCase test : tests) {
            byte[] input = test.input().read();
            byte[] answer = test.answer().read();
            cases.add(new EditFilter.Case(
                    () -> input,
                    limits,
                    output -> Arrays.equals(output, answer)
                            || comparison.compare(input, answer, output).verdict() == Verdict.AC));
        }
        EditFilter quickest = EditFilter.of(subject);
        Optional<Map<Edit, Integer>> together =
                quickest.batchSize() > 1 ? run(quickest, edits, cases, progress) : Optional.empty();
        return together.isPresent()
                ? together.get()
                : run(
                                new SeparateBuilds(subject),
                                IntStream.range(0, edits.size())
                                        .filter(i -> i % BATCH_GAIN == 0)
                                        .mapToObj(edits::get)
                                        .toList(),
                                cases,
                                progress)
                        .orElse(Map.of());
    }

    /** Empty if even the unchanged source fails when it is run in this way. */
    private Optional<Map<Edit, Integer>> run(
            EditFilter filter, List<Edit> edits, List<EditFilter.Case> cases, DoubleConsumer progress)
            throws IOException {
        List<Edit> all = Lists.concat(List.of(UNCHANGED), edits);
        int size = Math.min(BATCH, filter.batchSize());
        List<List<Edit>> batches = IntStream.iterate(0, start -> start < all.size(), start -> start + size)
                .mapToObj(start -> all.subList(start, Math.min(all.size(), start + size)))
                .toList();
        Map<Edit, Integer> reached = new HashMap<>();
        Parallel.map(
                        batches,
                        subject.judge().jobs(),
                        batch -> {
                            Map<Edit, Integer> some = filter.run(batch, cases).reached();
                            return subject.hasTime().getAsBoolean() ? some : Map.<Edit, Integer>of();
                        },
                        progress)
                .forEach(reached::putAll);
        return reached.getOrDefault(UNCHANGED, 0) == cases.size() ? Optional.of(reached) : Optional.empty();
    }
}
