package queens.workbench.check;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.tasks.Mishap;
import queens.support.tasks.Parallel;
import queens.workbench.Exam;
import queens.workbench.diagnose.Diagnoser;
import queens.workbench.explain.Explainer;
import queens.workbench.explain.Explanation;
import queens.workbench.explain.Finding;
import queens.workbench.explain.OtherProblems;

/** The search for why programs fail. No mark depends on it, so where it fails itself, the program only gets a note. */
final class CauseFinder {
    private final Map<Integer, Message> failures = new ConcurrentHashMap<>();

    private final Judge judge;
    private final Exam exam;
    private final Diagnoser diagnoser;
    private final TimeoutStudy timeouts;
    private final boolean sanitize;

    CauseFinder(Judge judge, Exam exam, Limits limits, boolean sanitize) {
        this.judge = judge;
        this.exam = exam;
        this.diagnoser = new Diagnoser(judge, limits);
        this.timeouts = new TimeoutStudy(judge, exam, limits);
        this.sanitize = sanitize;
    }

    List<Optional<Explanation>> explain(List<Judgement> judgements, List<Check.Entrant> entrants) throws IOException {
        Explainer explainer = new Explainer(exam);
        List<Optional<Explanation>> explanations = new ArrayList<>();
        List<Judgement> studied = Parallel.map(
                IntStream.range(0, judgements.size()).boxed().toList(),
                judge.jobs(),
                i -> seek(i, judgements.get(i), () -> timeouts.of(judgements.get(i), entrants.get(i))),
                done -> {});
        for (Judgement judgement : studied) {
            explanations.add(seek(explanations.size(), Optional.empty(), () -> explainer.explain(judgement)));
        }
        // A program for another problem fails most of the tests that it is run on.
        List<Integer> suspects = IntStream.range(0, judgements.size())
                .filter(i -> judge.harness().isNone()
                        && judgements.get(i).verdict() != Verdict.JE
                        && 2 * judgements.get(i).passed()
                                <= judgements.get(i).results().size())
                .filter(i -> exam.smallestFailure(judgements.get(i).results())
                        .filter(failed -> OtherProblems.endsByItself(judgements.get(i), failed))
                        .filter(failed -> OtherProblems.isWorthTrying(
                                exam.problem(), exam.input(failed.test()), explanations.get(i)))
                        .isPresent())
                .boxed()
                .toList();
        Iterator<Optional<Explanation>> solved = OtherProblems.solvedBy(
                        judge,
                        exam.problem(),
                        suspects.stream().map(i -> entrants.get(i).program()).toList())
                .iterator();
        suspects.forEach(i -> solved.next().ifPresent(better -> explanations.set(i, Optional.of(better))));
        return explanations;
    }

    /** What is wrong at which line of the program at this position. */
    List<Finding> findings(int position, Submission program, Judgement judgement, Optional<Explanation> explanation)
            throws IOException {
        return OtherProblems.isOfIntent(explanation)
                ? List.of()
                : seek(position, List.of(), () -> diagnose(program, judgement));
    }

    /** A failed program is run on its smallest failure, its smallest crash and its smallest failed sample. */
    private List<Finding> diagnose(Submission program, Judgement judgement) throws IOException {
        Build build = judgement.build();
        List<TestResult> failed = judgement.results().stream()
                .filter(result -> diagnoser.isWorthRunning(build, result))
                .toList();
        List<TestResult> crashes =
                failed.stream().filter(result -> result.verdict() != Verdict.WA).toList();
        Map<String, TestCase> byName =
                exam.tests().stream().collect(Collectors.toMap(TestCase::name, test -> test, (first, second) -> first));
        List<TestCase> chosen = judgement.verdict() == Verdict.AC && sanitize && Diagnoser.usesSanitizers(build)
                ? exam.tests()
                : Stream.of(
                                failed,
                                crashes,
                                failed.stream()
                                        .filter(result -> exam.isSample(result.test()))
                                        .toList())
                        .flatMap(results -> exam.smallestFailure(results).stream())
                        .map(result -> requireNonNull(byName.get(result.test())))
                        .distinct()
                        .toList();
        return chosen.isEmpty() || judgement.verdict() == Verdict.JE
                ? List.of()
                : diagnoser.diagnose(program, build, chosen, !crashes.isEmpty(), judgement.results());
    }

    /** Silence would leave open whether the checks found nothing in an accepted program, or never ran. */
    Map<Integer, Check.Sanitized> sanitized(List<Assessment> assessments) throws IOException {
        Map<Integer, Check.Sanitized> outcomes = new HashMap<>();
        for (int i = 0; sanitize && i < assessments.size(); i++) {
            if (assessments.get(i).judgement().verdict() == Verdict.AC) {
                outcomes.put(i, sanitized(assessments.get(i)));
            }
        }
        return Map.copyOf(outcomes);
    }

    private Check.Sanitized sanitized(Assessment accepted) throws IOException {
        Build build = accepted.judgement().build();
        if (!accepted.findings().isEmpty()) {
            return Check.Sanitized.FAULTY;
        }
        if (judge.harness().interactor().isPresent()) {
            return Check.Sanitized.UNAVAILABLE;
        }
        if (!Diagnoser.usesSanitizers(build)) {
            return Check.Sanitized.OTHER_LANGUAGE;
        }
        return diagnoser.hasSanitizers("." + build.languageId()) ? Check.Sanitized.CLEAN : Check.Sanitized.UNAVAILABLE;
    }

    /** What the search finds on the program at this position, or {@code nothing}. Any thread may call this. */
    private <T> T seek(int position, T nothing, Mishap.Work<T> search) throws IOException {
        return Mishap.containAny(search, mishap -> {
            failures.putIfAbsent(position, Message.of("check.not-explained", mishap.why()));
            return nothing;
        });
    }

    List<Assessment> withFailuresNoted(List<Assessment> assessments) {
        List<Assessment> noted = new ArrayList<>(assessments);
        failures.forEach((position, note) -> noted.set(position, withNote(noted.get(position), note)));
        return List.copyOf(noted);
    }

    private static Assessment withNote(Assessment assessment, Message note) {
        Judgement judgement = assessment.judgement();
        Build noted = judgement.build().withNote(note);
        return assessment.with(
                new Judgement(judgement.submission(), noted, judgement.results(), judgement.total()),
                assessment.explanation(),
                assessment.findings());
    }
}
