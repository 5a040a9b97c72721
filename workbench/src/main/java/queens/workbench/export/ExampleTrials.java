package queens.workbench.export;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.checker.JudgeException;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.Packaging;
import queens.suite.Limits;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.Exam;
import queens.workbench.Session;
import queens.workbench.score.Score;
import queens.workbench.verify.ExampleJudge;
import queens.workbench.verify.Examples;

/** Judges a parcel's examples, so that none is shipped under a verdict that it would not get. */
final class ExampleTrials {
    /** How long the built-in example may run, to learn which limit it needs. */
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Parcel parcel;
    private final TestSet set;
    private final Session session;

    private final ExportFormat format;

    ExampleTrials(Parcel parcel, TestSet set, Session session, ExportFormat format) {
        this.format = format;
        this.parcel = parcel;
        this.set = set;
        this.session = session;
    }

    void run() throws IOException {
        try {
            if (parcel.packaging.isPresent()) {
                tryAccepted(examples("accepted"), parcel.packaging.get());
            } else {
                requireWithinLimits();
            }
        } catch (JudgeException e) {
            // Packing needs no sandbox or compiler, so a machine without them still gets its package.
            parcel.warn(Message.of("export.examples-unjudged", Messages.describe(e)));
        }
        if (format == ExportFormat.ICPC && parcel.scoring(loss -> {}).isPresent()) {
            fileByScore(examples("wrong_answer|time_limit_exceeded|run_time_error"));
        }
    }

    /** A setter's accepted example that would run out of time or memory there shows that the limit is wrong for that judge. */
    private void requireWithinLimits() throws IOException {
        List<Submission> accepted = new ArrayList<>(examples("accepted"));
        parcel.parts
                .solution()
                .filter(solution -> accepted.isEmpty() && parcel.examples.holds(solution.name()))
                .ifPresent(solution -> accepted.add(new Submission(solution.name(), solution.files(), false)));
        List<Message> faults = new ArrayList<>();
        for (Judgement judgement : judgeAll(accepted, parcel.limits, true)) {
            if (judgement.verdict() == Verdict.JE) {
                parcel.warn(Message.of("export.example-unjudged", judgement.submission()));
            } else if (judgement.verdict() == Verdict.TLE) {
                String test = judgement.firstFailure().orElseThrow().test();
                faults.add(Message.of(
                        "export.example-too-slow",
                        judgement.submission(),
                        timeOf(judgement, format.held(parcel.limits).forTest(test))
                                .seconds(),
                        format,
                        test));
            } else if (judgement.verdict() == Verdict.MLE) {
                TestResult failure = judgement.firstFailure().orElseThrow();
                faults.add(Message.of(
                        "export.example-too-large", judgement.submission(), format, failure.test(), failure.why()));
            }
            warnOfTotal(judgement);
        }
        if (!faults.isEmpty()) {
            throw new UnfitSuiteException(Message.of("export.over-limits", Messages.lines(faults)));
        }
    }

    /** A site may set HUSTOJ to time each test by itself, and two other judges import the same file. */
    private void warnOfTotal(Judgement judgement) throws IOException {
        Duration total = judgement.results().stream().map(TestResult::cpu).reduce(Duration.ZERO, Duration::plus);
        Limits allowed = timeOf(judgement, format.held(parcel.limits));
        if (format == ExportFormat.FPS && judgement.verdict() == Verdict.AC && total.compareTo(allowed.time()) > 0) {
            parcel.warn(Message.of("export.fps-total", judgement.submission(), allowed.seconds()));
        }
    }

    private Limits timeOf(Judgement judgement, Limits limits) throws IOException {
        return limits.withTime(judge().timeOf(judgement, limits));
    }

    private ExampleJudge judge() throws IOException {
        return new ExampleJudge(session.judge(), Optional.of(format.allowance()));
    }

    /** In an ICPC package with subtasks, a program that earns any points is filed as partially accepted. */
    private void fileByScore(List<Submission> failing) throws IOException {
        for (Judgement judgement : judgeAll(failing, parcel.limits, false)) {
            if (Score.of(judgement, parcel.parts.subtasks())
                    .filter(score -> score.points().signum() > 0)
                    .isPresent()) {
                parcel.examples.markPartial(judgement.submission());
            }
        }
    }

    private List<Submission> examples(String folders) {
        return Examples.of(set).stream()
                .filter(example -> example.name().matches("(" + folders + ")/.*"))
                .toList();
    }

    /** Leaves out those that fail. If that is all of them, the built-in one takes their place. */
    private void tryAccepted(List<Submission> accepted, Packaging packaging) throws IOException {
        for (Judgement judgement : judgeAll(accepted, parcel.limits, true)) {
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
        Limits patient = parcel.limits.withTime(limit.compareTo(PATIENCE) > 0 ? limit : PATIENCE);
        Judgement judgement = judgeAll(List.of(Submission.ofText("bitmask.cpp", source)), patient, true)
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

    private List<Judgement> judgeAll(List<Submission> programs, Limits limits, boolean failFast) throws IOException {
        return programs.isEmpty()
                ? List.of()
                : judge().judgeAll(
                                programs,
                                new Exam(set, session.problem()).tests(),
                                format.held(limits),
                                session.problem().comparison(),
                                failFast,
                                fraction -> {});
    }
}
