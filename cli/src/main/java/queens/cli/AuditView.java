package queens.cli;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Judgement;
import queens.checker.Verdict;
import queens.cli.Terminal.Colour;
import queens.support.text.Excerpt;
import queens.workbench.verify.Audit;

/** An audit on a terminal. */
final class AuditView {
    private AuditView() {}

    static void print(Audit audit, Terminal terminal) {
        terminal.print(Excerpt.name(audit.label()) + ": "
                + Terminal.count(audit.tests().size(), "test") + " for " + audit.problem() + ", n up to "
                + audit.maxSize() + "; limits: " + audit.limits());
        printMatrix(audit, terminal);
        printExamples(audit, terminal);
        terminal.print("\nA constant output would score " + audit.constantScore() + "%, and a table of answers by n "
                + audit.tableScore() + "%.");
        for (Audit.Row row : audit.survivors()) {
            terminal.print(
                    Colour.RED,
                    "\n" + row.mistake() + " survives: a program that "
                            + row.mistake().sentence() + " passes. This board would catch it:");
            terminal.printIndented(row.remedy().orElseThrow().canonicalText());
        }
        audit.warnings().forEach(warning -> terminal.print(Colour.YELLOW, "warning: " + Excerpt.name(warning)));
        audit.faults().forEach(fault -> terminal.print(Colour.RED, "fault: " + Excerpt.name(fault)));
        long caught = audit.caught();
        long beyond = audit.matrix().size() - caught - audit.survivors().size();
        terminal.print(
                audit.isSound() ? Colour.GREEN : Colour.RED,
                "\n" + audit.standing() + ": "
                        + Terminal.count(audit.faults().size(), "fault") + "; " + caught + " of "
                        + audit.matrix().size() + " known mistakes caught"
                        + (beyond > 0 ? ", and " + beyond + " do not show within the bound" : "") + "."
                        + (audit.survivors().isEmpty() ? "" : " `queens generate --include` adds what is lacking."));
    }

    private static void printMatrix(Audit audit, Terminal terminal) {
        terminal.print("\nMistakes by tests, in order (x caught, . missed, ? unknown):");
        String ruler = IntStream.rangeClosed(1, audit.tests().size())
                .mapToObj(test -> "" + test % 10)
                .collect(Collectors.joining());
        Table table = new Table("lrl").row("", "", ruler);
        for (Audit.Row row : audit.matrix()) {
            table.row(
                    row.mistake().name(),
                    "" + row.catches(),
                    row.marks().stream()
                            .map(mark -> mark == Audit.Mark.CAUGHT ? "x" : mark == Audit.Mark.MISSED ? "." : "?")
                            .collect(Collectors.joining()));
        }
        table.print(terminal);
    }

    private static void printExamples(Audit audit, Terminal terminal) {
        if (audit.examples().isEmpty()) {
            terminal.print("\nThere are no example submissions, so the margin to the time limit is unknown.");
            return;
        }
        terminal.print(
                "\nExample submissions (" + audit.conditions().orElseThrow().confinement() + "):");
        Table table = new Table("vlrrl");
        for (Audit.Example example : audit.examples()) {
            Judgement judgement = example.judgement();
            table.row(
                    judgement.verdict().name(),
                    judgement.submission(),
                    judgement.passed() + "/" + judgement.total(),
                    judgement.maxCpu().toMillis() + " ms",
                    example.asNamed() || judgement.verdict() == Verdict.JE ? "" : "not as its folder says");
        }
        table.print(terminal);
        audit.slowestAccepted()
                .ifPresent(example -> terminal.print("Margin to the time limit: the slowest accepted example, "
                        + Excerpt.name(example.judgement().submission()) + ", uses "
                        + Math.round(100 * example.timeShare()) + "% of it."));
    }
}
