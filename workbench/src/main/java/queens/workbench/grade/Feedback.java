package queens.workbench.grade;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.check.Assessment;
import queens.workbench.explain.Finding;
import queens.workbench.grade.evidence.FreshFailure;

/**
 * All that a student is told of their row. It has no reason of the teacher's, no flag and no other student's name. The
 * secret tests are still in it: {@link Gradebook#withoutSecrets} takes those out.
 *
 * @param markNote lateness, the penalties, the teacher's decisions and the teacher's comments
 * @param remarks which attempt was judged, and which files were left out
 */
public record Feedback(
        Optional<Assessment> assessment, Message markNote, List<Message> remarks, Optional<FreshFailure> freshFailure) {

    /** The same with every text that may hold a file's name passed through {@code mask}. */
    Feedback masked(UnaryOperator<String> mask) {
        return new Feedback(
                assessment.map(judged -> masked(judged, mask)),
                markNote,
                masked(remarks, mask),
                freshFailure.map(failure -> new FreshFailure(failure.input(), masked(failure.result(), mask))));
    }

    private static Assessment masked(Assessment assessment, UnaryOperator<String> mask) {
        Judgement judgement = assessment.judgement();
        return assessment.with(
                new Judgement(
                        mask.apply(judgement.submission()),
                        masked(judgement.build(), mask),
                        judgement.results().stream()
                                .map(result -> masked(result, mask))
                                .toList(),
                        judgement.total()),
                assessment.explanation(),
                assessment.findings().stream()
                        .map(found -> new Finding(
                                mask.apply(found.file()),
                                found.line(),
                                found.code(),
                                found.kind(),
                                Messages.edited(found.text(), mask),
                                found.test()))
                        .toList());
    }

    private static Build masked(Build build, UnaryOperator<String> mask) {
        return new Build(
                build.verdict(),
                build.language(),
                why(build.verdict(), build.why(), mask),
                build.verdict() == Verdict.JE ? "" : mask.apply(build.log()),
                List.copyOf(masked(build.notes(), mask)),
                Messages.edited(build.whichProgram(), mask),
                build.compiler(),
                build.sources().stream()
                        .map(file -> file.named(mask.apply(file.name())))
                        .toList());
    }

    private static TestResult masked(TestResult result, UnaryOperator<String> mask) {
        // A reason that only repeats the outputs is not shown.
        Message why = result.verdict() == Verdict.WA && result.furtherReason().isEmpty()
                ? result.why()
                : why(result.verdict(), result.why(), mask);
        return result.judged(result.verdict(), why, result.credit())
                .showing(result.expected(), result.actual(), mask.apply(result.errors()))
                .pointingAt(result.mismatch());
    }

    /** The cause of a judge's error tells of the teacher's machine and files, and the student can do nothing about it. */
    private static Message why(Verdict verdict, Message why, UnaryOperator<String> mask) {
        return verdict == Verdict.JE ? Message.of("grade.not-your-fault") : Messages.edited(why, mask);
    }

    private static List<Message> masked(List<Message> messages, UnaryOperator<String> mask) {
        return messages.stream().map(message -> Messages.edited(message, mask)).toList();
    }
}
