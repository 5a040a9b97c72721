package queens.workbench.check;

import java.util.List;
import queens.checker.Judgement;
import queens.checker.Output;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.Exam;
import queens.workbench.explain.Explanation;

/**
 * Takes the secret tests out of a result, so that no report of it can show them. A secret test keeps its number, verdict,
 * time, memory and credit. All else goes, because a program's output, its exit status, a sanitizer's report and a
 * checker's message can each repeat the input.
 */
public final class Redaction {
    private static final Output NOTHING = new Output("", "", 0);

    private final Exam hidden;

    public Redaction(Exam exam) {
        this.hidden = exam.withoutSecrets();
    }

    public Assessment apply(Assessment assessment) {
        Judgement judgement = assessment.judgement();
        List<TestResult> results = judgement.results().stream().map(this::apply).toList();
        return assessment.with(
                new Judgement(judgement.submission(), judgement.build(), results, judgement.total()),
                assessment.explanation().map(Explanation::withoutTests),
                assessment.findings().stream()
                        .filter(finding -> !hidden.hides(hidden.shownName(finding.test())))
                        .toList());
    }

    private TestResult apply(TestResult result) {
        String name = hidden.shownName(result.test());
        if (!hidden.hides(name)) {
            return result;
        }
        return result.named(name)
                .judged(
                        result.verdict(),
                        result.verdict() == Verdict.AC ? Messages.NONE : Message.of("grade.secret-test"),
                        result.credit())
                .showing(NOTHING, NOTHING, "");
    }
}
