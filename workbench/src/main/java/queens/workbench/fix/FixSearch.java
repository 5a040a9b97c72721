package queens.workbench.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.QuickAnswers;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.tasks.Parallel;
import queens.workbench.explain.Finding;
import queens.workbench.explain.MissingReturn;
import queens.workbench.fix.edits.Patch;
import queens.workbench.fix.edits.Repairs;
import queens.workbench.fix.edits.Suspects;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;
import queens.workbench.source.Edit;

/** Tries edits of a wrong program until some pass or the budget is spent: first what the checks point at, then single ones. */
public final class FixSearch {
    public static final int MAX_TOKENS = 5000;

    private static final int MOST_SHOWN = 3;

    private static final int WORTH_PROBING = 400;
    private static final double SHARE_FOR_ALTERNATIVES = 0.02;
    private static final String MARK = "queens-reached";

    /**
     * What to mend.
     *
     * @param program the sources that were built
     * @param answer the counterexample's
     * @param suspects the lines that the checks pointed at
     * @param timeAtSize the program's CPU time on an input of a size, without its runtime's start
     */
    public record Task(
            Submission program,
            ProblemDefinition problem,
            ProblemInput counterexample,
            Content answer,
            List<TestCase> suite,
            int bound,
            Limits limits,
            long seed,
            List<Finding> suspects,
            IntFunction<Duration> timeAtSize,
            QuickAnswers answers) {}

    /**
     * What the search found.
     *
     * @param together whether the fixes are all needed; otherwise any one of them is enough
     * @param tried how many edits were tried, of those that are {@code possible}
     * @param tests how many of the suite's tests each fix passed, and {@code fresh} how many other inputs
     * @param cutShort present if no fix was found, and the search had to stop before its end
     * @param tooLong whether a source was left out for its length
     */
    public record Result(
            List<Fix> fixes,
            boolean together,
            int tried,
            int possible,
            int tests,
            int fresh,
            Optional<CutShort> cutShort,
            boolean tooLong) {}

    /** The limit that ended a search, which had this much CPU time and this long on the clock. */
    public record CutShort(Budget.Limit limit, Duration cpu, Duration clock) {}

    private final Judge judge;
    private final Task task;
    private final Budget budget;
    private final DoubleConsumer progress;
    private final List<Fix> fixes = new ArrayList<>();
    private boolean together;
    private int tried;
    private int possible;

    public FixSearch(Judge judge, Task task, Budget budget, DoubleConsumer progress) {
        this.judge = judge;
        this.task = task;
        this.budget = budget;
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
        TrialInputs trials = new TrialInputs(task, judge.jobs());
        boolean tooLong = false;
        for (FileTree.Entry file : task.program().files()) {
            Code code =
                    new Code(file.content().text(), Dialect.of(build.language().orElseThrow()));
            tooLong |= code.size() > MAX_TOKENS;
            if (fixes.isEmpty() && code.size() <= MAX_TOKENS) {
                Suspects suspects = new Suspects(
                        code,
                        task.suspects().stream()
                                .filter(found -> found.file().equals(file.name()))
                                .map(Finding::line)
                                .collect(Collectors.toSet()),
                        MissingReturn.linesIn(build.log(), file.name()));
                SourceToFix subject = new SourceToFix(judge, task.program(), file, code, this::hasTime);
                search(subject, suspects, suspects.together(), trials);
                search(subject, suspects, fixes.isEmpty() ? suspects.singles() : List.of(), trials);
            }
        }
        return new Result(
                List.copyOf(fixes),
                together,
                tried,
                possible,
                trials.suiteSize,
                trials.judged.size() + trials.screened.size() - trials.suiteSize,
                budget.reached()
                        .filter(limit -> fixes.isEmpty() && tried < possible)
                        .map(limit -> new CutShort(limit, budget.cpu(), budget.clock())),
                tooLong);
    }

    private void search(SourceToFix subject, Suspects suspects, List<Patch> all, TrialInputs trials)
            throws IOException {
        possible += all.size();
        EditFilter filter = EditFilter.of(subject);
        String text = subject.code().text;
        int jobs = judge.jobs();
        List<Patch> patches = all;
        for (int rounds = 0; !patches.isEmpty() && fixes.isEmpty() && hasTime(); rounds++) {
            // The likeliest edits are right about half the time, so the first round is short.
            int each = rounds == 0 ? (filter.batchSize() + 1) / 2 : filter.batchSize();
            List<Patch> round = patches.subList(0, Math.min(patches.size(), jobs * each));
            List<EditFilter.Outcome> outcomes = runInBatches(
                    filter, round.stream().map(patch -> patch.asEdit(text)).toList(), jobs, trials.quick);
            // None builds where the program itself cannot be run in that way, as C that is not also C++.
            if (rounds == 0
                    && filter.batchSize() > 1
                    && outcomes.stream()
                                    .mapToInt(outcome -> outcome.notBuilt().size())
                                    .sum()
                            == round.size()) {
                filter = new SeparateBuilds(subject);
                continue;
            }
            Set<Edit> passed = outcomes.stream()
                    .flatMap(outcome -> outcome.passed().stream())
                    .collect(Collectors.toSet());
            confirm(
                    subject,
                    suspects,
                    filter,
                    round.stream()
                            .filter(patch -> passed.contains(patch.asEdit(text)))
                            .toList(),
                    trials);
            // The time may have ended in the middle of the round, and then its edits have not all had their turn.
            if (fixes.isEmpty() && !hasTime()) {
                return;
            }
            tried += round.size();
            patches = patches.subList(round.size(), patches.size());
            if (rounds == 1 && fixes.isEmpty() && filter.batchSize() > 1 && patches.size() > WORTH_PROBING) {
                Set<Integer> unreached = unreachedLines(subject, filter, trials.failing);
                List<Patch> reached = patches.stream()
                        .filter(patch -> !unreached.contains(patch.line()))
                        .toList();
                possible -= patches.size() - reached.size();
                patches = reached;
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

    /** Once one edit has passed, those on other lines get only a short time. */
    private void confirm(
            SourceToFix subject, Suspects suspects, EditFilter filter, List<Patch> survivors, TrialInputs trials)
            throws IOException {
        Confirmer confirmer = new Confirmer(subject, task, trials);
        String text = subject.code().text;
        for (Patch patch : survivors) {
            boolean wanted = fixes.isEmpty()
                    || (!together
                            && patch.edits().size() == 1
                            && fixes.size() < MOST_SHOWN
                            && fixes.stream().noneMatch(fix -> fix.line() == patch.line())
                            && budget.share() < SHARE_FOR_ALTERNATIVES);
            if (wanted && hasTime() && confirmer.passes(patch, filter)) {
                List<Edit> lines = confirmer.trimmed(patch, suspects, filter).byLine(text);
                together = lines.size() > 1;
                lines.forEach(edit -> fixes.add(Fix.of(subject.file().name(), text, edit)));
            }
        }
    }

    private boolean hasTime() {
        progress.accept(Math.min(1, budget.share()));
        return budget.reached().isEmpty();
    }
}
