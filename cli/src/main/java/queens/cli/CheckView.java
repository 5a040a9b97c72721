package queens.cli;

import java.util.Optional;
import queens.board.Input;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.cli.Terminal.Colour;
import queens.support.text.Excerpt;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;

/** Judged programs on a terminal. */
final class CheckView {
    private static final int LOG_SHOWN = 3000;

    private CheckView() {}

    static void print(Check check, Terminal terminal) {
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

    static void printConditions(Check check, Terminal terminal) {
        terminal.print("Tests: " + Excerpt.name(check.exam().label()) + " ("
                + check.exam().tests().size() + "); limits: "
                + check.conditions().limits() + "; " + check.conditions().confinement());
    }

    /** The judge's own failures are diagnostics too, whatever becomes of stdout. */
    static void reportJudgeErrors(Check check, Terminal terminal) {
        check.assessments().stream()
                .filter(assessment -> assessment.judgement().verdict() == Verdict.JE)
                .map(Assessment::message)
                .distinct()
                .forEach(terminal::error);
    }

    static void printBuildFailure(Build build, Terminal terminal) {
        if (!build.log().isBlank()) {
            terminal.printIndented(Excerpt.block(build.log(), LOG_SHOWN));
        }
        terminal.print(Colour.of(build.verdict().name()), build.verdict() + ": " + build.message());
    }

    static void printFailure(TestResult result, Optional<Input> input, Terminal terminal) {
        input.ifPresent(given -> terminal.printIndented(given.canonicalText()));
        terminal.print("  expected: " + result.expected().start());
        terminal.print("  printed:  "
                + (result.actual().tokens() == 0 ? "(nothing)" : result.actual().start())
                + (result.actual().start().endsWith("...")
                        ? " (" + result.actual().tokens() + " tokens, ending in "
                                + result.actual().lastToken() + ")"
                        : ""));
        if (result.verdict() != Verdict.WA) {
            terminal.print("  " + result.verdict() + ": " + result.reason());
        }
        if (!result.errors().isBlank()) {
            terminal.print("  standard error:");
            terminal.printIndented(result.errors());
        }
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
        judgement.build().notes().forEach(note -> terminal.print("  note: " + note));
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
                    Excerpt.line(result.reason(), 70));
        }
        tests.print(terminal);
        exam.smallestFailure(judgement).ifPresent(result -> {
            terminal.print("\n" + (exam.problem().isPresent() ? "Smallest" : "First") + " failed test: "
                    + Excerpt.name(result.test()));
            printFailure(result, exam.input(result.test()), terminal);
            assessment.explanation().ifPresent(explanation -> terminal.print("Why: " + explanation.text() + "."));
        });
        terminal.print(
                Colour.of(judgement.verdict().name()),
                judgement.verdict() + " (" + judgement.verdict().meaning() + "): " + judgement.passed() + " of "
                        + judgement.total() + " tests passed");
    }
}
