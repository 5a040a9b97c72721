package queens.workbench.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.checker.Output;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.check.Assessment;
import queens.workbench.grade.handin.HandIn;
import queens.workbench.grade.handin.Remark;
import queens.workbench.grade.handin.StudentRow;
import queens.workbench.grade.overrides.Decision;
import queens.workbench.grade.overrides.SetScore;
import queens.workbench.grade.roster.WorkStatus;

/** What a student may see of their row. */
class FeedbackWriterTest {
    private static Feedback amys(List<Remark> remarks, List<Decision> decisions, Optional<Assessment> assessment) {
        var handIn = new HandIn(
                "amy/from-Robert.c", "amy", Optional.empty(), List.of(), Optional.empty(), List.of(), List.of());
        var amy = new StudentRow("1001", "Amy", List.of(handIn), remarks, List.of(), List.of(), WorkStatus.UNKNOWN);
        var robert = new StudentRow("1002", "Robert", List.of(), List.of(), List.of(), List.of(), WorkStatus.UNKNOWN);
        return new FeedbackWriter(List.of(amy, robert))
                .write(
                        amy,
                        new FeedbackWriter.Said(true, decisions, List.of(), true, List.of()),
                        assessment,
                        Optional.empty());
    }

    private static TestResult shownOf(Verdict verdict, Message why) {
        var build = new Build(Verdict.AC, Optional.empty(), Messages.NONE, "", List.of(), Messages.NONE, "", List.of());
        var result = TestResult.notRun("1", verdict, why)
                .showing(new Output("2", "2", 1), new Output("3", "3", 1), "in from-Robert.c");
        var assessment = Assessment.bare(new Judgement("amy", build, List.of(result), 1), true);
        return amys(List.of(), List.of(), Optional.of(assessment))
                .assessment()
                .orElseThrow()
                .judgement()
                .results()
                .get(0);
    }

    @Test
    void theAudienceDecidesWhichRemarksAreShown() {
        var remarks = List.of(
                new Remark(Remark.Audience.TEACHER, Message.of("grade.refused", "a.zip", "damaged")),
                new Remark(Remark.Audience.TEACHER_AND_STUDENT, Messages.text("Robert.zip was left out")));
        assertThat(amys(remarks, List.of(), Optional.empty()).remarks())
                .singleElement()
                .hasToString("***.zip was left out");
    }

    @Test
    void theTeachersCommentIsShownAndTheReasonIsNot() {
        var decision = new Decision(
                Path.of("o.csv"),
                2,
                "1001",
                "stray.c",
                "",
                Optional.of(new SetScore(BigDecimal.TEN, true)),
                "copied",
                "see me",
                Optional.empty(),
                "",
                false,
                Set.of(),
                "");
        assertThat(amys(List.of(), List.of(decision), Optional.empty())
                        .markNote()
                        .toString())
                .contains("10", "see me")
                .doesNotContain("copied", "stray.c");
    }

    @Test
    void latenessIsShownWithoutAPenaltyToo() {
        assertThat(amys(List.of(), List.of(), Optional.empty()).markNote())
                .hasToString(Message.of("grade.late").toString());
    }

    @Test
    void aClassmatesNameIsMaskedInWhatTheProgramSaid() {
        var shown = shownOf(Verdict.RE, Messages.text("from-Robert.c crashed"));
        assertThat(shown.errors()).isEqualTo("in from-***.c");
        assertThat(shown.furtherReason().orElseThrow().toString()).endsWith("from-***.c crashed");
    }

    @Test
    void theCauseOfAJudgesErrorIsNotShown() {
        assertThat(shownOf(Verdict.JE, Messages.text("/home/teacher is full")).why())
                .isEqualTo(Message.of("grade.not-your-fault"));
    }

    @Test
    void aReasonThatRepeatsTheOutputsIsNotShown() {
        assertThat(shownOf(Verdict.WA, Message.of("ruling.got-other", "2", "3")).furtherReason())
                .isEmpty();
    }
}
