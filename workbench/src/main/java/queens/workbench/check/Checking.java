package queens.workbench.check;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.tasks.Parallel;
import queens.workbench.Exam;
import queens.workbench.diagnose.Diagnoser;
import queens.workbench.explain.Explainer;
import queens.workbench.explain.Explanation;
import queens.workbench.explain.Finding;
import queens.workbench.explain.NearMissFinder;
import queens.workbench.explain.OtherProblems;
import queens.workbench.lenient.Forgiven;
import queens.workbench.lenient.Forgiver;
import queens.workbench.score.Score;

/** Judges programs, forgives them if asked, and explains their failures. {@link Check#run} is the API's view of this. */
public final class Checking {
    public final Judge judge;
    public final Exam tests;
    public final Limits limits;
    private final Exam exam;
    private final boolean failFast;

    /** Present for lenient judging: the percentage that a forgiven program loses. */
    public Optional<BigDecimal> lenientPenalty = Optional.empty();

    /** Whether accepted programs are run with checks on too. */
    public boolean sanitize;

    /** A program as it was built, and the comparison that it was held to. */
    public record Entrant(Submission program, Comparison comparison) {}

    /** {@code entrants} is in the order of the check's assessments. */
    public record Result(Check check, List<Entrant> entrants) {}

    public Checking(Judge judge, Exam exam, Limits limits, boolean failFast) {
        this.judge = judge;
        this.exam = exam;
        this.tests = exam;
        this.limits = limits;
        this.failFast = failFast;
    }

    /** {@code progress} gets the fraction done, from any thread. */
    public Result run(List<Submission> submissions, DoubleConsumer progress) throws IOException {
        Comparison comparison = NearMissFinder.of(tests.problem());
        List<Judgement> strict = judge.judgeAll(submissions, exam.tests(), limits, comparison, failFast, progress);
        List<Optional<Forgiven>> forgiven = lenientPenalty.isPresent()
                ? new Forgiver(judge, tests, limits, failFast).forgive(submissions, strict)
                : Collections.nCopies(strict.size(), Optional.empty());
        List<Judgement> judgements = new ArrayList<>();
        List<Entrant> entrants = new ArrayList<>();
        for (int i = 0; i < strict.size(); i++) {
            judgements.add(forgiven.get(i).map(Forgiven::judgement).orElse(strict.get(i)));
            entrants.add(forgiven.get(i)
                    .map(found -> new Entrant(found.built(), found.comparison()))
                    .orElse(new Entrant(
                            OtherProblems.asJudged(
                                    submissions.get(i), strict.get(i).build()),
                            comparison)));
        }
        Advice advice = new Advice();
        List<Optional<Explanation>> explanations = explain(judgements, entrants, advice);
        Diagnoser diagnoser = new Diagnoser(judge, limits);
        List<Assessment> assessments = Parallel.map(
                IntStream.range(0, strict.size()).boxed().toList(),
                judge.jobs(),
                i -> assess(
                        strict.get(i),
                        forgiven.get(i),
                        explanations.get(i),
                        OtherProblems.isOfIntent(explanations.get(i))
                                ? List.of()
                                : advice.seek(
                                        i,
                                        List.of(),
                                        () -> diagnose(
                                                diagnoser, entrants.get(i).program(), judgements.get(i)))),
                done -> {});
        return new Result(
                new Check(exam, Conditions.of(judge, limits, failFast), advice.withFailuresNoted(assessments)),
                entrants);
    }

    /** How many of a strict check's programs would score more if it were lenient. */
    public long countHelpedByLeniency(List<Submission> submissions, Check check) throws IOException {
        List<Judgement> strict =
                check.assessments().stream().map(Assessment::judgement).toList();
        List<Optional<Forgiven>> forgiven = new Forgiver(judge, tests, limits, failFast).forgive(submissions, strict);
        return IntStream.range(0, strict.size())
                .filter(i -> forgiven.get(i)
                        .flatMap(found -> percent(found.judgement()))
                        .filter(better ->
                                better.compareTo(percent(strict.get(i)).orElse(better)) > 0)
                        .isPresent())
                .count();
    }

    /** A failed program is run on its smallest failure, its smallest crash and its smallest failed sample. */
    private List<Finding> diagnose(Diagnoser diagnoser, Submission program, Judgement judgement) throws IOException {
        Build build = judgement.build();
        List<TestResult> failed = judgement.results().stream()
                .filter(result -> diagnoser.isWorthRunning(build, result))
                .toList();
        List<TestResult> crashes =
                failed.stream().filter(result -> result.verdict() != Verdict.WA).toList();
        Map<String, TestCase> byName = tests.tests().stream()
                .collect(Collectors.toMap(TestCase::name, test -> test, (first, second) -> first));
        List<TestCase> chosen = judgement.verdict() == Verdict.AC && sanitize && Diagnoser.usesSanitizers(build)
                ? tests.tests()
                : Stream.of(
                                failed,
                                crashes,
                                failed.stream()
                                        .filter(result -> exam.isSample(result.test()))
                                        .toList())
                        .flatMap(results -> tests.smallestFailure(results).stream())
                        .map(result -> requireNonNull(byName.get(result.test())))
                        .distinct()
                        .toList();
        return chosen.isEmpty() || judgement.verdict() == Verdict.JE
                ? List.of()
                : diagnoser.diagnose(program, build, chosen, !crashes.isEmpty());
    }

    /** The penalty is taken once, and never leaves a program below its strict score. */
    private Assessment assess(
            Judgement strict, Optional<Forgiven> forgiven, Optional<Explanation> explanation, List<Finding> findings) {
        if (forgiven.isEmpty()) {
            return new Assessment(strict, explanation, judge.isConfined(), percent(strict), Messages.NONE, findings);
        }
        if (forgiven.get().judgement().build().verdict() == Verdict.JE) {
            return Assessment.bare(forgiven.get().judgement(), judge.isConfined());
        }
        BigDecimal before = percent(strict).orElseThrow();
        BigDecimal penalty = lenientPenalty.orElseThrow();
        Optional<BigDecimal> earned = percent(forgiven.get().judgement());
        Optional<BigDecimal> score =
                earned.map(full -> Score.less(full, penalty).max(before));
        Message note = Messages.clauses(List.of(
                Message.of("lenient.forgiven", forgiven.get().what(), strict.verdict(), before.toPlainString()),
                score.equals(earned)
                        ? Messages.NONE
                        : Message.of(
                                "lenient.penalty",
                                penalty.toPlainString(),
                                score.orElseThrow().toPlainString())));
        return new Assessment(forgiven.get().judgement(), explanation, judge.isConfined(), score, note, findings);
    }

    private Optional<BigDecimal> percent(Judgement judgement) {
        return tests.score(judgement).map(Score::percent);
    }

    private List<Optional<Explanation>> explain(List<Judgement> judgements, List<Entrant> entrants, Advice advice)
            throws IOException {
        Explainer explainer = new Explainer(tests);
        List<Optional<Explanation>> explanations = new ArrayList<>();
        for (Judgement judgement : judgements) {
            explanations.add(advice.seek(explanations.size(), Optional.empty(), () -> explainer.explain(judgement)));
        }
        // A program for another problem fails most of the tests that it is run on.
        List<Integer> suspects = IntStream.range(0, judgements.size())
                .filter(i -> judgements.get(i).verdict() != Verdict.JE
                        && 2 * judgements.get(i).passed()
                                <= judgements.get(i).results().size())
                .filter(i -> tests.smallestFailure(judgements.get(i).results())
                        .filter(failed -> OtherProblems.isWorthTrying(
                                tests.problem(), tests.input(failed.test()), explanations.get(i)))
                        .isPresent())
                .boxed()
                .toList();
        Iterator<Optional<Explanation>> solved = OtherProblems.solvedBy(
                        judge,
                        tests.problem(),
                        suspects.stream().map(i -> entrants.get(i).program()).toList())
                .iterator();
        suspects.forEach(i -> solved.next().ifPresent(better -> explanations.set(i, Optional.of(better))));
        return explanations;
    }
}
