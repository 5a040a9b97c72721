package queens.workbench.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.tasks.Parallel;
import queens.workbench.explain.Finding;
import queens.workbench.fix.edits.Repair;
import queens.workbench.fix.edits.Repairs;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;
import queens.workbench.source.Edit;

/** Tries single edits of a wrong program, the likeliest first, until some pass or the time is up. */
public final class FixSearch {
    private static final int MOST_SHOWN = 3;
    private static final int MAX_TOKENS = 5000;
    private static final int WORTH_PROBING = 400;
    private static final double NEAR_A_FINDING = 1;
    private static final String MARK = "queens-reached";

    /**
     * What to mend.
     *
     * @param program the sources that were built
     * @param suspects the lines that the checks pointed at
     * @param timeAtSize how long the program takes on an input of a size, without its runtime's start
     */
    public record Task(
            Submission program,
            ProblemDefinition problem,
            ProblemInput counterexample,
            List<TestCase> suite,
            int bound,
            Limits limits,
            long seed,
            List<Finding> suspects,
            IntFunction<Duration> timeAtSize) {}

    /**
     * What the search found.
     *
     * @param tried how many edits were tried, of those that are {@code possible}
     * @param tests how many of the suite's tests each fix passed, and {@code fresh} how many other inputs
     */
    public record Result(List<Fix> fixes, int tried, int possible, int tests, int fresh) {}

    private final Judge judge;
    private final Task task;
    private final long start = System.nanoTime();
    private final Duration time;
    private final DoubleConsumer progress;
    private final List<Fix> fixes = new ArrayList<>();
    private final AtomicInteger tried = new AtomicInteger();
    private int possible;

    public FixSearch(Judge judge, Task task, Duration time, DoubleConsumer progress) {
        this.judge = judge;
        this.task = task;
        this.time = time;
        this.progress = progress;
    }

    public static boolean canMend(Build build) {
        return !build.sources().isEmpty()
                && build.language()
                        .map(Dialect::of)
                        .filter(Set.of(Dialect.C, Dialect.JAVA, Dialect.PYTHON)::contains)
                        .isPresent();
    }

    public Result run(Build build) throws IOException {
        TrialInputs trials = new TrialInputs(task);
        for (FileTree.Entry file : task.program().files()) {
            Code code =
                    new Code(file.content().text(), Dialect.of(build.language().orElseThrow()));
            if (fixes.isEmpty() && code.size() <= MAX_TOKENS) {
                search(new SourceToFix(judge, task.program(), file, code, this::hasTime), trials);
            }
        }
        return new Result(
                List.copyOf(fixes),
                tried.get(),
                possible,
                trials.suiteSize,
                trials.confirming.size() - trials.suiteSize);
    }

    private void search(SourceToFix subject, TrialInputs trials) throws IOException {
        Set<Integer> suspects = task.suspects().stream()
                .filter(found -> found.file().equals(subject.file().name()))
                .map(Finding::line)
                .collect(Collectors.toSet());
        List<Edit> edits = Repairs.of(subject.code()).stream()
                .sorted(Comparator.comparingDouble(repair ->
                        repair.cost() - (suspects.contains(repair.edit().line()) ? NEAR_A_FINDING : 0)))
                .map(Repair::edit)
                .toList();
        possible += edits.size();
        EditFilter filter = EditFilter.of(subject);
        int jobs = subject.judge().jobs();
        for (boolean first = true; !edits.isEmpty() && fixes.isEmpty() && hasTime(); first = false) {
            List<Edit> round = edits.subList(0, Math.min(edits.size(), jobs * filter.batchSize()));
            List<EditFilter.Outcome> outcomes = runInBatches(filter, round, jobs, trials.quick);
            // None builds where the program itself cannot be run in that way, as C that is not also C++.
            if (first
                    && filter.batchSize() > 1
                    && outcomes.stream()
                                    .mapToInt(outcome -> outcome.notBuilt().size())
                                    .sum()
                            == round.size()) {
                filter = new SeparateBuilds(subject);
                continue;
            }
            tried.addAndGet(round.size());
            confirm(
                    subject,
                    round.stream()
                            .filter(edit -> outcomes.stream()
                                    .anyMatch(outcome -> outcome.passed().contains(edit)))
                            .toList(),
                    trials);
            edits = edits.subList(round.size(), edits.size());
            if (first && fixes.isEmpty() && filter.batchSize() > 1 && edits.size() > WORTH_PROBING) {
                Set<Integer> unreached = unreachedLines(subject, filter, trials.failing);
                List<Edit> reached = edits.stream()
                        .filter(edit -> !unreached.contains(edit.line()))
                        .toList();
                possible -= edits.size() - reached.size();
                edits = reached;
            }
        }
    }

    private static List<EditFilter.Outcome> runInBatches(
            EditFilter filter, List<Edit> edits, int jobs, List<EditFilter.Case> cases) throws IOException {
        List<List<Edit>> batches = IntStream.range(0, Math.min(jobs, edits.size()))
                .mapToObj(job -> IntStream.range(0, edits.size())
                        .filter(i -> i % jobs == job)
                        .mapToObj(edits::get)
                        .toList())
                .toList();
        return Parallel.map(batches, jobs, batch -> filter.run(batch, cases), done -> {});
    }

    /** An edit of a line that the failing run never reaches cannot change that run. */
    private static Set<Integer> unreachedLines(SourceToFix subject, EditFilter filter, EditFilter.Case failing)
            throws IOException {
        List<Edit> probes = Repairs.probes(subject.code(), MARK).stream()
                .limit(filter.batchSize())
                .toList();
        EditFilter.Outcome outcome = filter.run(
                probes,
                List.of(new EditFilter.Case(
                        failing.input(), failing.limits(), output -> new String(output, ISO_8859_1).contains(MARK))));
        // If not even the first line seems reached, it is the probing that failed.
        return outcome.passed().isEmpty()
                ? Set.of()
                : probes.stream()
                        .filter(probe -> !outcome.passed().contains(probe)
                                && !outcome.notBuilt().contains(probe))
                        .map(Edit::line)
                        .collect(Collectors.toSet());
    }

    /** Each is built and judged as a submission would be. Once one has passed, the others get only a short time. */
    private void confirm(SourceToFix subject, List<Edit> survivors, TrialInputs trials) throws IOException {
        List<TestCase> tests = trials.confirming;
        for (Edit edit : survivors) {
            boolean sameLine = fixes.stream().anyMatch(fix -> fix.line() == edit.line());
            if (!sameLine && fixes.size() < MOST_SHOWN && share() < (fixes.isEmpty() ? 1 : 0.2)) {
                Judgement judgement = subject.judge()
                        .judgeAll(
                                List.of(subject.with(edit)),
                                tests,
                                task.limits(),
                                task.problem().comparison(),
                                true,
                                done -> hasTime())
                        .get(0);
                if (judgement.verdict() == Verdict.AC) {
                    fixes.add(Fix.of(subject.file().name(), subject.code().text, edit));
                } else if (judgement.results().size() > 1) {
                    // What caught one near miss is likely to catch the next.
                    tests.add(0, tests.remove(judgement.results().size() - 1));
                }
            }
        }
    }

    private boolean hasTime() {
        progress.accept(Math.min(1, share()));
        return share() < 1;
    }

    private double share() {
        return (double) (System.nanoTime() - start) / time.toNanos();
    }
}
