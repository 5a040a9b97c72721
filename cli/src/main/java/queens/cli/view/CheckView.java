package queens.cli.view;

import java.util.Optional;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.checker.Output;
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
import queens.workbench.PreparedTests;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.explain.Explanation;

/** Judged programs on a terminal. */
public final class CheckView {
    private static final int LOG_SHOWN = 3000;

    private CheckView() {}

    public static void print(Check check, Terminal terminal) {
        printConditions(check, terminal);
        check.assessments().forEach(assessment -> print(assessment, check.exam(), terminal));
        if (check.assessments().size() > 1) {
            terminal.print("");
            Table summary = new Table("vrl");
            check.assessments().stream()
                    .map(Assessment::judgement)
                    .forEach(judgement -> summary.row(
                            judgement.verdict().name(),
                            judgement.passed() + "/" + judgement.total(),
                            judgement.submission()));
            summary.print(terminal);
        }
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
    }

    public static void printBuildFailure(Build build, Terminal terminal) {
        if (!build.log().isBlank()) {
            terminal.printIndented(Excerpt.block(build.log(), LOG_SHOWN));
        }
        terminal.print(Colour.of(build.verdict().name()), Message.of("support.about", build.verdict(), build.why()));
    }

    public static void printFailure(
            TestResult result, ProblemInput input, Optional<Explanation> explanation, Terminal terminal) {
        if (!input.text().isEmpty()) {
            terminal.printIndented(input.text());
        }
        Output actual = result.actual();
        Object printed = actual.tokens() == 0
                ? Message.of("view.nothing")
                : actual.start().endsWith("...")
                        ? Message.of("view.long-output", actual.start(), actual.tokens(), actual.lastToken())
                        : actual.start();
        printDetail(Message.of("view.expected", result.expected().start()), terminal);
        printDetail(Message.of("view.printed", printed), terminal);
        if (result.verdict() != Verdict.WA) {
            printDetail(Message.of("support.about", result.verdict(), result.why()), terminal);
        }
        if (!result.errors().isBlank()) {
            printDetail(Message.of("view.stderr"), terminal);
            terminal.printIndented(result.errors());
        }
        explanation.ifPresent(why -> terminal.print(Message.of("view.why", why.full())));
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
        Messages.behind(judgement.build().notes())
                .forEach(note -> printDetail(Message.of("view.note", note), terminal));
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
        exam.smallestFailure(judgement).ifPresent(result -> {
            ProblemInput input = PreparedTests.of(exam).input(result.test());
            String name = Excerpt.name(result.test());
            terminal.print("");
            terminal.print(
                    input.size() > 0
                            ? Message.of("view.smallest-failure", name)
                            : Message.of("view.first-failure", name));
            printFailure(result, input, assessment.explanation(), terminal);
        });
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
