package queens.cli.view;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.cli.terminal.Table;
import queens.cli.terminal.Terminal;
import queens.cli.terminal.Terminal.Colour;
import queens.problem.ProblemInput;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.check.CheckOptions;
import queens.workbench.diagnose.Findings;
import queens.workbench.explain.Explanation;
import queens.workbench.explain.FailureTexts;
import queens.workbench.explain.Finding;
import queens.workbench.score.Score;

/** Judged programs on a terminal. */
public final class CheckView {
    private static final int LOG_SHOWN = 3000;

    private CheckView() {}

    public static void print(Check check, Terminal terminal) {
        printConditions(check, terminal);
        for (Assessment assessment : check.assessments()) {
            print(assessment, check.exam(), terminal);
            if (check.stoppedAtTimeouts(assessment)) {
                terminal.print(Message.of(
                        "view.stopped",
                        CheckOptions.MOST_TIMEOUTS,
                        assessment.judgement().notRun()));
            }
        }
        if (check.assessments().size() > 1) {
            terminal.print("");
            printSummary(check, terminal);
        }
        printSanitized(check, terminal);
    }

    private static void printSummary(Check check, Terminal terminal) {
        boolean scored = check.assessments().stream()
                .anyMatch(assessment ->
                        tellingScore(assessment.judgement(), check.exam()).isPresent());
        Table summary = new Table(scored ? "vrrl" : "vrl");
        for (Assessment assessment : check.assessments()) {
            Judgement judgement = assessment.judgement();
            String passed = judgement.passed() + "/" + judgement.total();
            Object name = judgement.notRun() == 0
                    ? judgement.submission()
                    : Message.of("view.some-not-run", Excerpt.name(judgement.submission()), judgement.notRun());
            if (scored) {
                summary.row(
                        judgement.verdict().name(),
                        passed,
                        assessment.score().map(percent -> percent + "%").orElse(""),
                        name);
            } else {
                summary.row(judgement.verdict().name(), passed, name);
            }
        }
        summary.print(terminal);
    }

    /** The score, unless the number of tests passed says it all. */
    private static Optional<Score> tellingScore(Judgement judgement, Exam exam) {
        boolean partial = judgement.results().stream()
                .anyMatch(result -> result.credit() != (result.verdict() == Verdict.AC ? 1 : 0));
        return exam.score(judgement)
                .filter(score -> partial || !score.subtasks().isEmpty());
    }

    private static void printScore(Score score, Terminal terminal) {
        terminal.print("");
        if (!score.subtasks().isEmpty()) {
            Table table = new Table("lrrl")
                    .row(Message.of("view.subtask"), Message.of("view.points"), Message.of("view.passed"), "");
            score.subtasks()
                    .forEach(subtask -> table.row(
                            subtask.name(),
                            subtask.fraction(),
                            subtask.passed() + "/" + subtask.tests(),
                            subtask.why()));
            table.print(terminal);
        }
        terminal.print(score.summary());
    }

    public static void printConditions(Check check, Terminal terminal) {
        terminal.print(Message.of(
                "view.conditions",
                Messages.escaped(check.exam().title()),
                check.exam().tests().size(),
                check.conditions().limits(),
                check.conditions().sandbox()));
    }

    /** The judge's own failures are diagnostics too, whatever becomes of stdout. */
    public static void reportJudgeErrors(Check check, Terminal terminal) {
        check.assessments().stream()
                .filter(assessment -> assessment.judgement().verdict() == Verdict.JE)
                .map(Assessment::summary)
                .distinct()
                .forEach(terminal::error);
        if (check.assessments().stream()
                .flatMap(assessment -> assessment.judgement().results().stream())
                .anyMatch(
                        result -> result.verdict() == Verdict.JE && check.exam().hides(result.test()))) {
            terminal.error(Message.of("cli.hidden-judge-error"));
        }
    }

    public static void printBuildFailure(Build build, Terminal terminal) {
        if (!build.log().isBlank()) {
            terminal.printIndented(Excerpt.block(build.log(), LOG_SHOWN));
        }
        terminal.print(Colour.of(build.verdict().name()), Message.of("support.about", build.verdict(), build.why()));
    }

    public static void printFailure(
            FailureTexts texts, ProblemInput input, Optional<Explanation> explanation, Terminal terminal) {
        TestResult result = texts.result();
        MismatchView.printInput(texts, input, terminal);
        if (result.dialogue().isEmpty()) {
            MismatchView.printOutputs(texts, terminal);
        } else if (!result.dialogue().get().isEmpty()) {
            printDetail(Message.of("page.dialogue"), terminal);
            terminal.printIndented(result.dialogue().get());
        }
        result.furtherReason().ifPresent(reason -> printDetail(reason, terminal));
        texts.remarks(true).forEach(remark -> printDetail(remark, terminal));
        if (!result.errors().isBlank()) {
            printDetail(Message.of("view.stderr"), terminal);
            terminal.printIndented(result.errors());
        }
        explanation.ifPresent(why -> terminal.print(Message.of("view.why", why.full())));
    }

    public static void printFindings(List<Finding> findings, Terminal terminal) {
        for (Finding finding : Findings.shown(findings)) {
            terminal.print(Message.of("page.finding", Excerpt.name(finding.file()), finding.text()));
            terminal.printIndented(finding.line() + " | " + finding.code());
        }
    }

    /** A fault that is not among the findings was on a test that is hidden. */
    private static void printSanitized(Check check, Terminal terminal) {
        new TreeMap<>(check.sanitized()).forEach((position, outcome) -> {
            Assessment assessment = check.assessments().get(position);
            Message words = switch (outcome) {
                case FAULTY -> Message.of("view.sanitize-secret");
                case OTHER_LANGUAGE -> Message.of("view.sanitize-other-language");
                case CLEAN -> Message.of("view.sanitize-clean");
                case UNAVAILABLE -> Message.of("view.no-sanitizers");
            };
            if (assessment.findings().isEmpty()) {
                terminal.print(Message.of(
                        "support.about", Excerpt.name(assessment.judgement().submission()), words));
            }
        });
    }

    private static void printDetail(Message line, Terminal terminal) {
        terminal.print("  " + terminal.words(line));
    }

    private static void print(Assessment assessment, Exam exam, Terminal terminal) {
        Judgement judgement = assessment.judgement();
        terminal.print("");
        terminal.print(
                Colour.BOLD,
                Excerpt.name(judgement.submission())
                        + judgement
                                .build()
                                .language()
                                .map(language -> " (" + language.name() + ")")
                                .orElse(""));
        judgement.build().notes().forEach(note -> printDetail(Message.of("view.note", note), terminal));
        if (judgement.results().isEmpty()) {
            printBuildFailure(judgement.build(), terminal);
            return;
        }
        Table tests = new Table("vlrrl");
        for (TestResult result : judgement.results()) {
            tests.row(
                    result.verdict().name(),
                    result.test(),
                    result.cpu().toMillis() + " ms",
                    result.memoryText(),
                    Messages.line(result.why(), 70));
        }
        tests.print(terminal);

        exam.smallestFailure(judgement.results()).ifPresent(result -> {
            terminal.print("");
            terminal.print(
                    exam.hidesAny()
                            ? Message.of("page.smallest-sample", Excerpt.name(result.test()))
                            : Message.of("view.smallest-failure", Excerpt.name(result.test())));
            ProblemInput input = exam.input(result.test());
            printFailure(FailureTexts.of(result, input), input, assessment.explanation(), terminal);
        });
        if (judgement.firstFailure().isPresent()
                && exam.smallestFailure(judgement.results()).isEmpty()) {
            terminal.print("");
            terminal.print(Message.of("page.secret"));
            assessment.explanation().ifPresent(why -> terminal.print(Message.of("view.why", why.full())));
        }
        printFindings(assessment.findings(), terminal);
        tellingScore(judgement, exam).ifPresent(score -> printScore(score, terminal));
        if (!Messages.isNone(assessment.forgiven())) {
            terminal.print(Message.of("view.note", assessment.forgiven()));
        }
        terminal.print(
                Colour.of(judgement.verdict().name()),
                Message.of(
                        "view.outcome",
                        judgement.verdict(),
                        judgement.verdict().message(),
                        judgement.passed(),
                        judgement.total()));
    }
}
