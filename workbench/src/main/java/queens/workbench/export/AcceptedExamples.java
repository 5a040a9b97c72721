package queens.workbench.export;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.problem.Packaging;
import queens.suite.Limits;
import queens.support.Message;
import queens.workbench.Exam;
import queens.workbench.Session;

/** Keeps a built-in problem's accepted examples honest when its bound is above the one that they were written for. */
final class AcceptedExamples {
    /** How long the built-in example may run, to learn which limit it needs. */
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Parcel parcel;
    private final Exam tests;
    private final Session session;

    AcceptedExamples(Parcel parcel, Exam tests, Session session) {
        this.parcel = parcel;
        this.tests = tests;
        this.session = session;
    }

    /** Leaves out those that fail. If that is all of them, the built-in one takes their place. */
    void judge(List<Submission> accepted, Packaging packaging) throws IOException {
        for (Judgement judgement : judgeAll(accepted, parcel.limits)) {
            if (judgement.verdict() == Verdict.JE) {
                parcel.warn(Message.of("export.example-unjudged", judgement.submission()));
            } else if (judgement.verdict() != Verdict.AC) {
                parcel.examples.leaveOut(judgement.submission());
                parcel.warn(Message.of(
                        "export.example-fails",
                        judgement.submission(),
                        judgement.verdict().name()));
            }
        }
        if (parcel.examples.lacksAccepted()) {
            parcel.examples.addBuiltIn(packaging.solution());
        }
        if (parcel.examples.hasBuiltIn()) {
            timeBuiltIn(packaging.solution());
        }
    }

    private void timeBuiltIn(String source) throws IOException {
        Duration limit = parcel.limits.time();
        Limits patient = new Limits(limit.compareTo(PATIENCE) > 0 ? limit : PATIENCE, parcel.limits.memoryMib());
        Judgement judgement = judgeAll(List.of(Submission.ofText("bitmask.cpp", source)), patient)
                .get(0);
        if (judgement.verdict() == Verdict.TLE) {
            parcel.warn(Message.of("export.built-in-hopeless", patient.time().toSeconds()));
        } else if (judgement.verdict() != Verdict.AC) {
            return;
        } else if (judgement.maxCpu().compareTo(limit) > 0) {
            parcel.warn(Message.of(
                    "export.built-in-needs", judgement.maxCpu().multipliedBy(2).toSeconds() + 1));
        }
        parcel.builtInIsTimed();
    }

    private List<Judgement> judgeAll(List<Submission> programs, Limits limits) throws IOException {
        return session.judge()
                .judgeAll(programs, tests.tests(), limits, session.problem().comparison(), true, fraction -> {});
    }
}
