package queens.workbench.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.suite.Limits;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.grade.attempt.Attempt;
import queens.workbench.grade.handin.StudentRow;
import queens.workbench.grade.overrides.Decision;
import queens.workbench.score.Score;

/** Judges a download, and turns the verdicts into marks. */
public final class Grading {
    private final Download download;

    /** The percentage to take off late work. */
    public BigDecimal latePenalty = BigDecimal.ZERO;

    /** Whether the roster marks the student at a position as late. */
    public IntPredicate lateInRoster = student -> false;

    public Grading(Download download) {
        this.download = download;
    }

    /** {@code progress} gets the fraction done, from any thread. */
    public Gradebook run(Judge judge, Exam exam, Limits limits, boolean failFast, DoubleConsumer progress)
            throws IOException {
        List<Submission> submissions = download.entries.stream()
                .flatMap(entry -> entry.attempt().stream())
                .map(Attempt::submission)
                .toList();
        Check check = Check.run(judge, submissions, exam, limits, failFast, progress);
        Iterator<Assessment> assessments = check.assessments().iterator();
        List<Grade> grades = new ArrayList<>();
        for (Download.Entry entry : download.entries) {
            boolean late = entry.attempt().isPresent() && (entry.row().isLate() || lateInRoster.test(grades.size()));
            grades.add(grade(entry, entry.attempt().map(any -> assessments.next()), late));
        }
        List<Message> notes = new ArrayList<>(download.notes);
        check.assessments().stream()
                .map(Assessment::judgement)
                .filter(judgement -> !Messages.isNone(judgement.build().whichProgram()))
                .forEach(judgement -> notes.add(Message.of(
                        "grade.has-programs",
                        judgement.submission(),
                        judgement.build().whichProgram())));
        if (latePenalty.signum() > 0 && grades.stream().noneMatch(Grade::late)) {
            notes.add(Message.of("grade.none-late"));
        }
        return new Gradebook(check, List.copyOf(grades), Messages.inEnglish(notes));
    }

    /** A score that the teacher set is final, so no penalty is taken off it. */
    private Grade grade(Download.Entry entry, Optional<Assessment> assessment, boolean late) {
        List<Message> adjustments = new ArrayList<>(
                entry.decisions().stream().map(Decision::describe).toList());
        Optional<BigDecimal> score = entry.setScore();
        Optional<BigDecimal> earned = assessment.flatMap(Assessment::score);
        if (score.isEmpty() && late && latePenalty.signum() > 0 && earned.isPresent()) {
            score = Optional.of(Score.less(earned.get(), latePenalty));
            adjustments.add(Message.of(
                    "grade.late-penalty",
                    latePenalty.toPlainString(),
                    earned.get().toPlainString()));
        }
        StudentRow row = entry.row();
        return new Grade(
                row.student(),
                row.name(),
                assessment,
                Messages.inEnglish(Stream.concat(
                                row.remarks().stream(),
                                entry.attempt().stream().flatMap(attempt -> attempt.remarks().stream()))
                        .toList()),
                late,
                score,
                Messages.clauses(adjustments),
                entry.needsALook() ? List.of(Flags.UNREADABLE) : List.of(),
                List.of());
    }
}
