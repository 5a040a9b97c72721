package queens.workbench.grade;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.check.Assessment;
import queens.workbench.grade.evidence.FreshFailure;
import queens.workbench.grade.handin.Remark;
import queens.workbench.grade.handin.StudentRow;
import queens.workbench.grade.overrides.Decision;
import queens.workbench.grade.roster.Roster;

/** Picks out of each row what its student may be told. */
final class FeedbackWriter {
    private final Classmates classmates;

    /** Where no row has a name from a roster, the hand-ins' own names are all that is known of the class. */
    FeedbackWriter(List<StudentRow> rows) {
        List<Roster.Student> all = rows.stream().map(FeedbackWriter::studentOf).toList();
        List<Roster.Student> named =
                all.stream().filter(student -> !student.name().isEmpty()).toList();
        classmates = new Classmates(named.isEmpty() ? all : named);
    }

    /** What the teacher is told. {@code whole} is false for one problem of several, which leaves the refused files to the total. */
    record Said(
            boolean whole, List<Decision> decisions, List<Message> remarks, boolean late, List<Message> penalties) {}

    Feedback write(StudentRow row, Said said, Optional<Assessment> assessment, Optional<FreshFailure> freshFailure) {
        List<Message> refusals = row.remarks().stream()
                .filter(remark -> said.whole() && remark.audience() == Remark.Audience.TEACHER_AND_STUDENT)
                .map(Remark::text)
                .toList();
        List<String> fileNames = row.handIns().stream()
                .flatMap(handIn -> Stream.concat(
                        Stream.of(handIn.path()), handIn.files().stream().map(FileTree.Entry::name)))
                .toList();
        UnaryOperator<String> mask = maskFor(row, fileNames, assessment);
        // A refused file is in no list of files, so its name is looked for in the remark.
        UnaryOperator<String> refusalMask =
                maskFor(row, refusals.stream().map(Message::toString).toList(), assessment);
        Message changes = Messages.clauses(Stream.concat(
                        said.decisions().stream().map(decision -> decision.forStudent(mask)), said.penalties().stream())
                .toList());
        Message markNote = Messages.clauses(Stream.concat(
                        Stream.of(Grade.markNote(changes, said.late())),
                        said.decisions().stream().map(Decision::describeComment))
                .toList());
        List<Message> remarks = Stream.concat(
                        refusals.stream().map(refusal -> Messages.edited(refusal, refusalMask)),
                        said.remarks().stream())
                .toList();
        return new Feedback(assessment, markNote, remarks, freshFailure).masked(mask);
    }

    private UnaryOperator<String> maskFor(StudentRow row, List<String> names, Optional<Assessment> assessment) {
        return names.isEmpty()
                ? UnaryOperator.identity()
                : classmates.maskFor(
                        studentOf(row),
                        names,
                        () -> assessment.map(FeedbackWriter::code).orElse(""));
    }

    private static String code(Assessment assessment) {
        StringBuilder code = new StringBuilder();
        for (FileTree.Entry source : assessment.judgement().build().sources()) {
            try {
                code.append(source.content().text()).append('\n');
            } catch (IOException notOnThePageEither) {
                return "";
            }
        }
        return code.toString();
    }

    private static Roster.Student studentOf(StudentRow row) {
        return new Roster.Student(row.student(), row.name());
    }
}
