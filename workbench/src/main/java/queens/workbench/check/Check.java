package queens.workbench.check;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.checkers.Harnesses;
import queens.suite.Limits;
import queens.support.message.Messages;
import queens.support.tasks.Parallel;
import queens.workbench.Exam;
import queens.workbench.explain.Explanation;
import queens.workbench.explain.Finding;
import queens.workbench.explain.NearMissFinder;
import queens.workbench.explain.OtherProblems;
import queens.workbench.lenient.Forgiven;
import queens.workbench.lenient.Forgiver;
import queens.workbench.score.Score;

/**
 * Programs judged on one exam.
 *
 * @param entrants what was run for each assessment, so that it can be tried on further inputs
 * @param sanitized what came of {@link CheckOptions#sanitize} for each accepted program, by its position
 */
public record Check(
        Exam exam,
        RunConditions conditions,
        List<Assessment> assessments,
        List<Entrant> entrants,
        Map<Integer, Sanitized> sanitized) {
    /** A program as it was built, and the comparison that it was held to. */
    public record Entrant(Submission program, Comparison comparison) {}

    public enum Sanitized {
        CLEAN,
        FAULTY,
        OTHER_LANGUAGE,
        UNAVAILABLE
    }

    public Check {
        assessments = List.copyOf(assessments);
        entrants = List.copyOf(entrants);
    }

    /** For a report on programs that another job has judged. */
    public Check(Exam exam, RunConditions conditions, List<Assessment> assessments) {
        this(exam, conditions, assessments, List.of(), Map.of());
    }

    /** Judges, forgives if asked, and explains. {@code progress} gets the fraction done, from any thread. */
    public static Check run(
            Judge given, List<Submission> submissions, Exam exam, CheckOptions options, DoubleConsumer progress)
            throws IOException {
        return run(given, submissions, exam, options, true, progress);
    }

    /** Judges and forgives as {@link #run} does, for the scores alone. */
    public static List<Assessment> unexplained(
            Judge judge, List<Submission> submissions, Exam exam, CheckOptions options) throws IOException {
        return run(judge, submissions, exam, options.withSanitize(false).withHideSecret(false), false, done -> {})
                .assessments();
    }

    private static Check run(
            Judge given,
            List<Submission> submissions,
            Exam exam,
            CheckOptions options,
            boolean explains,
            DoubleConsumer progress)
            throws IOException {
        Judge judge = Harnesses.on(
                options.stopAtTimeouts() ? given.stoppingAfterTimeouts(CheckOptions.MOST_TIMEOUTS) : given,
                exam.problem().parts());
        Limits limits = options.limits().orElse(exam.limits());
        Comparison comparison = NearMissFinder.of(exam.problem());
        List<Judgement> strict =
                judge.judgeAll(submissions, exam.tests(), limits, comparison, options.failFast(), progress);
        List<Optional<Forgiven>> forgiven = options.lenientPenalty().isPresent()
                ? new Forgiver(judge, exam, limits, options.failFast()).forgive(submissions, strict)
                : Collections.nCopies(strict.size(), Optional.empty());
        List<Judgement> judgements = new ArrayList<>();
        List<Judgement> narrowed = new ArrayList<>();
        List<Entrant> entrants = new ArrayList<>();
        for (int i = 0; i < strict.size(); i++) {
            Submission asJudged =
                    OtherProblems.asJudged(submissions.get(i), strict.get(i).build());
            judgements.add(forgiven.get(i).map(Forgiven::judgement).orElse(strict.get(i)));
            narrowed.add(forgiven.get(i).map(Forgiven::narrowed).orElse(strict.get(i)));
            entrants.add(forgiven.get(i)
                    .map(found -> new Entrant(found.built(), found.comparison()))
                    .orElse(new Entrant(asJudged, comparison)));
        }

        CauseFinder causes = new CauseFinder(judge, exam, limits, options.sanitize());
        List<Optional<Explanation>> explanations =
                explains ? causes.explain(narrowed, entrants) : Collections.nCopies(strict.size(), Optional.empty());
        List<Assessment> assessments = Parallel.map(
                IntStream.range(0, strict.size()).boxed().toList(),
                judge.jobs(),
                i -> {
                    Judgement judgement = judgements.get(i);
                    List<Finding> findings = explains
                            ? causes.findings(i, entrants.get(i).program(), judgement, explanations.get(i))
                            : List.of();
                    Assessment plain = new Assessment(
                            judgement,
                            explanations.get(i),
                            judge.isConfined(),
                            percent(exam, judgement),
                            Messages.NONE,
                            findings);
                    return forgiven.get(i)
                            .map(found -> plain.forgiving(
                                    found.what(),
                                    strict.get(i).verdict(),
                                    percent(exam, strict.get(i)).orElseThrow(),
                                    options.lenientPenalty().orElseThrow()))
                            .orElse(plain);
                },
                done -> {});
        Check check = new Check(
                exam,
                RunConditions.of(judge, limits, options.failFast()),
                causes.withFailuresNoted(assessments),
                entrants,
                causes.sanitized(assessments));
        return options.hideSecret() ? check.withoutSecrets() : check;
    }

    /** The same with the secret tests taken out, so that no report of it can show them. */
    public Check withoutSecrets() {
        Exam hidden = exam.withoutSecrets();
        return new Check(
                hidden,
                conditions,
                assessments.stream().map(new Redaction(hidden)::apply).toList(),
                entrants,
                sanitized);
    }

    /** How many of a strict check's programs would score more if it were lenient. */
    public long countHelpedByLeniency(Judge judge, List<Submission> submissions) throws IOException {
        List<Judgement> strict = assessments.stream().map(Assessment::judgement).toList();
        List<Optional<Forgiven>> forgiven =
                new Forgiver(judge, exam, conditions.limits(), conditions.failFast()).forgive(submissions, strict);
        return IntStream.range(0, strict.size())
                .filter(i -> forgiven.get(i)
                        .flatMap(found -> percent(exam, found.judgement()))
                        .filter(better ->
                                better.compareTo(assessments.get(i).exactScore().orElse(better)) > 0)
                        .isPresent())
                .count();
    }

    /** Whether time-outs ended this program's judging before its last test. */
    public boolean stoppedAtTimeouts(Assessment assessment) {
        return !conditions.failFast() && assessment.judgement().notRun() > 0;
    }

    public boolean has(Verdict verdict) {
        return assessments.stream()
                .anyMatch(assessment -> assessment.judgement().verdict() == verdict);
    }

    public boolean allAccepted() {
        return assessments.stream()
                .allMatch(assessment -> assessment.judgement().verdict() == Verdict.AC);
    }

    private static Optional<BigDecimal> percent(Exam exam, Judgement judgement) {
        return exam.score(judgement).map(Score::exactPercent);
    }
}
