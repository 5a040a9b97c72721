package queens.workbench.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import queens.checker.Submission;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.message.Messages;
import queens.workbench.check.Assessment;
import queens.workbench.check.Checking;
import queens.workbench.grade.attempt.Attempt;
import queens.workbench.grade.evidence.FreshFailure;
import queens.workbench.grade.evidence.FreshFailures;
import queens.workbench.grade.evidence.FreshInputs;
import queens.workbench.grade.handin.StudentRow;
import queens.workbench.grade.overrides.Decision;
import queens.workbench.score.Score;

/** Judges a download, and turns the verdicts into marks. */
public final class Grading {
    private final Download download;
    private final Checking checking;
    private final FeedbackWriter feedback;

    private interface Search<T> {
        Map<Integer, T> run() throws IOException;
    }

    /** The percentage to take off late work. */
    public BigDecimal latePenalty = BigDecimal.ZERO;

    /** Whether the roster marks the student at a position as late. */
    public IntPredicate lateInRoster = student -> false;

    /** Whether to look for copies and look-up tables. */
    public boolean seeksEvidence;

    /** Whether to look for a small input that can be shown to each student who fails only secret tests. */
    public boolean seeksFreshFailures;

    public Grading(Download download, Checking checking) {
        this.download = download;
        this.checking = checking;
        this.feedback = new FeedbackWriter(download.entries);
    }

    /** {@code progress} gets the fraction done, from any thread. */
    public Gradebook run(DoubleConsumer progress) throws IOException {
        Checking.Result result = checking.run(submissions(), progress);
        List<Message> notes = new ArrayList<>(download.notes);
        Map<Integer, Message> tables =
                seeksEvidence ? onFreshInputs(() -> new FreshInputs(checking).failures(result), notes) : Map.of();
        Map<Integer, FreshFailure> fresh =
                seeksFreshFailures ? onFreshInputs(() -> new FreshFailures(checking).in(result), notes) : Map.of();
        List<Grade> grades = new ArrayList<>();
        int judged = 0;
        for (Download.Entry entry : download.entries) {
            int position = entry.attempt().isPresent() ? judged++ : -1;
            grades.add(grade(
                    entry,
                    entry.attempt().map(any -> result.check().assessments().get(position)),
                    entry.attempt().isPresent() && (entry.row().isLate() || lateInRoster.test(grades.size())),
                    Stream.concat(
                                    Stream.of(Flags.UNREADABLE).filter(any -> entry.needsALook()),
                                    Stream.ofNullable(tables.get(position)))
                            .toList(),
                    Optional.ofNullable(fresh.get(position))));
        }
        result.check().assessments().stream()
                .map(Assessment::judgement)
                .filter(judgement -> !Messages.isNone(judgement.build().whichProgram()))
                .forEach(judgement -> notes.add(Message.of(
                        "grade.has-programs",
                        judgement.submission(),
                        judgement.build().whichProgram())));
        if (latePenalty.signum() > 0 && grades.stream().noneMatch(Grade::late)) {
            notes.add(Message.of("grade.none-late"));
        }
        return new Gradebook(
                result.check(), seeksEvidence ? Flags.withSimilar(grades) : List.copyOf(grades), List.copyOf(notes));
    }

    /** What the summary should add: that --lenient would help, and that the tests are public. */
    public List<Message> advice(Gradebook book) throws IOException {
        long helped =
                checking.lenientPenalty.isPresent() ? 0 : checking.countHelpedByLeniency(submissions(), book.check());
        List<Message> advice =
                new ArrayList<>(helped > 0 ? List.of(Message.of("lenient.would-help", helped)) : List.of());
        if (new FreshInputs(checking).testsArePublic()) {
            advice.add(Message.of("grade.public-tests"));
        }
        return advice;
    }

    private List<Submission> submissions() {
        return download.entries.stream()
                .flatMap(entry -> entry.attempt().stream())
                .map(Attempt::submission)
                .toList();
    }

    /** A setter's generator that fails must not cost the class its marks. */
    private static <T> Map<Integer, T> onFreshInputs(Search<T> search, List<Message> notes) throws IOException {
        try {
            return search.run();
        } catch (MessageException e) {
            Message note = Message.of("grade.no-fresh-inputs", e.message());
            if (!notes.contains(note)) {
                notes.add(note);
            }
            return Map.of();
        }
    }

    /** A score that the teacher set is final, so no penalty is taken off it. */
    private Grade grade(
            Download.Entry entry,
            Optional<Assessment> assessment,
            boolean late,
            List<Message> flags,
            Optional<FreshFailure> fresh) {
        List<Message> penalties = new ArrayList<>();
        Optional<BigDecimal> score = entry.setScore();
        Optional<BigDecimal> earned = assessment.flatMap(Assessment::score);
        Optional<BigDecimal> full = assessment
                .flatMap(judged -> checking.tests.score(judged.judgement()))
                .map(Score::percent);
        if (score.isEmpty() && !earned.equals(full)) {
            score = earned;
            penalties.add(Message.of(
                    "grade.lenient-penalty",
                    checking.lenientPenalty.orElseThrow().toPlainString(),
                    full.orElseThrow().toPlainString()));
        }
        if (entry.setScore().isEmpty() && late && latePenalty.signum() > 0 && earned.isPresent()) {
            score = Optional.of(Score.less(earned.get(), latePenalty));
            penalties.add(Message.of(
                    "grade.late-penalty",
                    latePenalty.toPlainString(),
                    earned.get().toPlainString()));
        }
        StudentRow row = entry.row();
        return new Grade(
                row.student(),
                row.name(),
                assessment,
                List.copyOf(Stream.concat(
                                row.remarks().stream(),
                                entry.attempt().stream().flatMap(attempt -> attempt.remarks().stream()))
                        .toList()),
                late,
                score,
                Messages.clauses(Stream.concat(entry.decisions().stream().map(Decision::describe), penalties.stream())
                        .toList()),
                flags,
                List.of(),
                feedback.write(entry, assessment, late, penalties, fresh));
    }
}
