package queens.workbench.lenient;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.compile.BuiltProgram;
import queens.problem.ProblemDefinition;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.tasks.Mishap;
import queens.support.tasks.Parallel;
import queens.workbench.Exam;
import queens.workbench.explain.NearMissFinder;
import queens.workbench.explain.OtherProblems;

/** Judges rejected programs a second time, leniently. */
public final class Forgiver {
    /** A compiler stops at a missing header, and links only what compiles, so one build does not show every habit. */
    private static final int MAX_REBUILDS = 3;

    private final Judge judge;
    private final Exam tests;
    private final Limits limits;
    private final boolean failFast;
    private final Comparison strict;
    private @Nullable Vocabulary vocabulary;

    public Forgiver(Judge judge, Exam tests, Limits limits, boolean failFast) throws IOException {
        this.judge = judge;
        this.tests = tests;
        this.limits = limits;
        this.failFast = failFast;
        this.strict = NearMissFinder.of(tests.problem());
    }

    /** Only a checker knows what its answers look like. */
    public static boolean canUnwrap(ProblemDefinition problem) {
        return NearMissFinder.comparesTokens(problem);
    }

    /** For each program, its lenient judgement, if there is something to forgive and it is no worse for it. */
    public List<Optional<Forgiven>> forgive(List<Submission> submissions, List<Judgement> strictly) throws IOException {
        List<Optional<Forgiven>> forgiven = new ArrayList<>(Collections.nCopies(submissions.size(), Optional.empty()));
        Map<Integer, WindowsHabits> candidates = new TreeMap<>();
        for (int i = 0; i < submissions.size(); i++) {
            int position = i;
            Judgement judgement = strictly.get(i);
            if (judgement.verdict() != Verdict.AC && judgement.verdict() != Verdict.JE) {
                forgiven.set(i, contained(submissions.get(i), judgement, () -> {
                    WindowsHabits habits = new WindowsHabits(
                            submissions.get(position),
                            judge.languages(),
                            judgement.build().log());
                    if (!habits.isEmpty() || mayBeWrapped(judgement)) {
                        candidates.put(position, habits);
                    }
                    return Optional.empty();
                }));
            }
        }
        rebuild(candidates);
        for (Map.Entry<Integer, WindowsHabits> candidate : candidates.entrySet()) {
            Submission submission = submissions.get(candidate.getKey());
            Judgement before = strictly.get(candidate.getKey());
            forgiven.set(
                    candidate.getKey(),
                    contained(submission, before, () -> retryEach(submission, candidate.getValue(), before)));
        }
        return forgiven;
    }

    /** Builds the rewritten programs side by side, and rewrites those again in which that shows more habits. */
    private void rebuild(Map<Integer, WindowsHabits> candidates) throws IOException {
        List<Integer> changed = candidates.entrySet().stream()
                .filter(candidate -> !candidate.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
        for (int round = 0; round < MAX_REBUILDS && !changed.isEmpty(); round++) {
            List<WindowsHabits> habits =
                    changed.stream().map(i -> requireNonNull(candidates.get(i))).toList();
            List<Build> built = Parallel.map(
                    habits,
                    judge.jobs(),
                    found -> judge.build(found.adapted(), tests.tests().subList(0, 1), limits, strict)
                            .build(),
                    done -> {});
            List<Integer> again = new ArrayList<>();
            for (int i = 0; i < changed.size(); i++) {
                WindowsHabits known = habits.get(i);
                String log = built.get(i).log();
                WindowsHabits more = Mishap.containUnforeseen(() -> known.alsoFrom(log), mishap -> known);
                if (!more.describe().equals(known.describe())) {
                    candidates.put(changed.get(i), more);
                    again.add(changed.get(i));
                }
            }
            changed = again;
        }
    }

    /** A rewriting may do harm, so there is less of it in each try. */
    private Optional<Forgiven> retryEach(Submission submission, WindowsHabits habits, Judgement before)
            throws IOException {
        Optional<Forgiven> found =
                habits.isEmpty() ? Optional.empty() : retry(habits.adapted(), Optional.of(habits), before);
        Optional<WindowsHabits> fewer = habits.withoutReturns().filter(rest -> !rest.isEmpty());
        if (found.isEmpty() && fewer.isPresent()) {
            found = retry(fewer.get().adapted(), fewer, before);
        }
        return found.isEmpty() && mayBeWrapped(before) ? retry(submission, Optional.empty(), before) : found;
    }

    /** If queens fails here, the lenient mark is not known, so the program is JE and does not keep its strict one. */
    private Optional<Forgiven> contained(Submission submission, Judgement before, Mishap.Work<Optional<Forgiven>> work)
            throws IOException {
        return Mishap.containUnforeseen(work, mishap -> {
            Build failed = BuiltProgram.failed(Optional.empty(), mishap).build();
            Judgement judgement = new Judgement(before.submission(), failed, List.of(), before.total());
            return Optional.of(new Forgiven(judgement, judgement, submission, strict, Messages.NONE));
        });
    }

    private boolean mayBeWrapped(Judgement judgement) {
        return canUnwrap(tests.problem()) && printsMoreThanNumbers(judgement);
    }

    /** A lenient judgement replaces the strict one if it forgave something and is no worse. If it is JE, the mark is unknown. */
    static boolean stands(Judgement strictly, Judgement leniently, boolean forgaveSomething) {
        return forgaveSomething
                && leniently.build().verdict() != Verdict.CE
                && (leniently.verdict() == Verdict.JE || leniently.passed() >= strictly.passed());
    }

    /** Whether a wrong output has more tokens than its answer, or any text. Only then can the answer be inside it. */
    static boolean printsMoreThanNumbers(Judgement judgement) {
        return judgement.results().stream()
                .anyMatch(result -> result.verdict() == Verdict.WA
                        && (result.actual().tokens() > result.expected().tokens()
                                || !result.actual().start().matches("[-\\d .]*")));
    }

    private Optional<Forgiven> retry(Submission submission, Optional<WindowsHabits> habits, Judgement before)
            throws IOException {
        PlacingFinder finder = new PlacingFinder(strict, vocabulary());
        Judgement after = judge.judgeAll(
                        List.of(submission),
                        tests.tests(),
                        limits,
                        canUnwrap(tests.problem()) ? finder : strict,
                        failFast,
                        done -> {})
                .get(0);
        Build build = after.build();
        Build own = habits.map(found -> build.withSources(found.originalsOf(build.sources())))
                .orElse(build);
        PlacingFinder.Choice choice = finder.choose(after.results(), SourceText.of(own));
        Optional<Placing> placing = choice.placing();
        List<TestResult> results = new ArrayList<>();
        for (TestResult result : after.results()) {
            if (!failFast || results.stream().allMatch(earlier -> earlier.verdict() == Verdict.AC)) {
                results.add(finder.apply(placing, result));
            }
        }
        Judgement judgement = new Judgement(before.submission(), noted(own, choice), results, after.total());
        boolean habitsMattered =
                habits.isPresent() && !finder.strictVerdicts(after.results()).equals(verdicts(before));
        if (!stands(before, judgement, placing.isPresent() || habitsMattered)) {
            Judgement refused =
                    new Judgement(before.submission(), noted(before.build(), choice), before.results(), before.total());
            return choice.objection()
                    .map(any -> new Forgiven(
                            refused, refused, OtherProblems.asJudged(submission, build), strict, Messages.NONE))
                    .filter(any -> habits.isEmpty());
        }
        List<TestResult> narrowed = results.stream()
                .map(result ->
                        placing.map(found -> finder.narrowed(found, result)).orElse(result))
                .toList();
        return Optional.of(new Forgiven(
                judgement,
                new Judgement(before.submission(), own, narrowed, after.total()),
                OtherProblems.asJudged(submission, build),
                placing.map(found -> PlacingFinder.holdingTo(found, strict, requireNonNull(vocabulary)))
                        .orElse(strict),
                Messages.join(
                        Message.of("lenient.and"),
                        Lists.concat(
                                habitsMattered ? habits.orElseThrow().describe() : List.of(),
                                placing.map(found -> found.describe(finder.answersAreOneNumber())).stream()
                                        .toList()))));
    }

    private static Build noted(Build build, PlacingFinder.Choice choice) {
        return choice.objection().map(build::withNote).orElse(build);
    }

    private static List<Verdict> verdicts(Judgement judgement) {
        return judgement.results().stream().map(TestResult::verdict).toList();
    }

    private Vocabulary vocabulary() throws IOException {
        if (vocabulary == null) {
            vocabulary = new Vocabulary();
            for (TestCase test : canUnwrap(tests.problem()) ? tests.tests() : List.<TestCase>of()) {
                vocabulary.add(test.answer().testText());
            }
        }
        return vocabulary;
    }
}
