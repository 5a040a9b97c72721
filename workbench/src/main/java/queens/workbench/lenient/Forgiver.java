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
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.tasks.Mishap;
import queens.workbench.Exam;
import queens.workbench.explain.NearMissFinder;
import queens.workbench.explain.OtherProblems;

/** Judges rejected programs a second time, leniently. */
public final class Forgiver {
    private final Judge judge;
    private final Exam tests;
    private final Limits limits;
    private final boolean failFast;
    private final Comparison strict;
    private AnswerItems.@Nullable Alphabet alphabet;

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
                    if (!habits.found().isEmpty() || mayBeWrapped(judgement)) {
                        candidates.put(position, habits);
                    }
                    return Optional.empty();
                }));
            }
        }
        // The programs are judged one at a time below, so this builds them side by side first.
        List<Submission> rewritten = candidates.values().stream()
                .filter(habits -> !habits.found().isEmpty())
                .map(WindowsHabits::adapted)
                .toList();
        judge.judgeAll(rewritten, tests.tests().subList(0, 1), limits, strict, true, done -> {});
        for (Map.Entry<Integer, WindowsHabits> candidate : candidates.entrySet()) {
            Submission submission = submissions.get(candidate.getKey());
            Judgement before = strictly.get(candidate.getKey());
            WindowsHabits habits = candidate.getValue();
            forgiven.set(candidate.getKey(), contained(submission, before, () -> {
                Optional<Forgiven> found = retry(habits.adapted(), Optional.of(habits), before);
                return found.isEmpty() && !habits.found().isEmpty() && mayBeWrapped(before)
                        ? retry(submission, Optional.empty(), before)
                        : found;
            }));
        }
        return forgiven;
    }

    /** If queens fails here, the lenient mark is not known, so the program is JE and does not keep its strict one. */
    private Optional<Forgiven> contained(Submission submission, Judgement before, Mishap.Work<Optional<Forgiven>> work)
            throws IOException {
        return Mishap.containUnforeseen(work, mishap -> {
            Build failed = BuiltProgram.failed(Optional.empty(), mishap).build();
            Judgement judgement = new Judgement(before.submission(), failed, List.of(), before.total());
            return Optional.of(new Forgiven(judgement, submission, strict, Messages.NONE));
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
        PlacingFinder finder = new PlacingFinder(strict, alphabet());
        Judgement after = judge.judgeAll(
                        List.of(submission),
                        tests.tests(),
                        limits,
                        canUnwrap(tests.problem()) ? finder : strict,
                        failFast,
                        done -> {})
                .get(0);
        Optional<Placing> placing = finder.best(after.results());
        List<TestResult> results = new ArrayList<>();
        for (TestResult result : after.results()) {
            if (!failFast || results.stream().allMatch(earlier -> earlier.verdict() == Verdict.AC)) {
                results.add(finder.apply(placing, result));
            }
        }
        Build build = after.build();
        Build own = habits.map(found -> build.withSources(found.originalsOf(build.sources())))
                .orElse(build);
        Judgement judgement = new Judgement(before.submission(), own, results, after.total());
        List<String> spelled = habits.map(WindowsHabits::found).orElse(List.of());
        boolean habitsMattered = !spelled.isEmpty() && !verdicts(after).equals(verdicts(before));
        if (!stands(before, judgement, placing.isPresent() || habitsMattered)) {
            return Optional.empty();
        }
        return Optional.of(new Forgiven(
                judgement,
                OtherProblems.asJudged(submission, build),
                placing.map(found -> PlacingFinder.holdingTo(found, strict, requireNonNull(alphabet)))
                        .orElse(strict),
                Messages.join(
                        Message.of("support.and"),
                        List.of(
                                habitsMattered ? Message.of("lenient.habits", Messages.list(spelled)) : Messages.NONE,
                                placing.map(found -> found.describe(finder.answersAreOneNumber()))
                                        .orElse(Messages.NONE)))));
    }

    private static List<Verdict> verdicts(Judgement judgement) {
        return judgement.results().stream().map(TestResult::verdict).toList();
    }

    private AnswerItems.Alphabet alphabet() throws IOException {
        if (alphabet == null) {
            alphabet = new AnswerItems.Alphabet();
            for (TestCase test : tests.tests()) {
                alphabet.add(test.answer().testText());
            }
        }
        return alphabet;
    }
}
