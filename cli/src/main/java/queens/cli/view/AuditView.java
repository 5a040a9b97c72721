package queens.cli.view;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Judgement;
import queens.checker.Verdict;
import queens.cli.terminal.Table;
import queens.cli.terminal.Terminal;
import queens.cli.terminal.Terminal.Colour;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.verify.Audit;
import queens.workbench.verify.SuiteAudit;

/** An audit on a terminal. */
public final class AuditView {
    private AuditView() {}

    public static void print(SuiteAudit audit, Terminal terminal) {
        terminal.print(Message.of(
                "view.audit",
                Messages.escaped(audit.title()),
                audit.tests().size(),
                audit.problem().title(),
                audit.bound(),
                audit.limits()));
        printMatrix(audit, terminal);
        printExamples(audit, terminal);
        terminal.print("");
        terminal.print(Message.of("view.cheap-scores", audit.constantScore(), audit.tableScore()));
        for (SuiteAudit.Row row : audit.survivors()) {
            terminal.print("");
            terminal.print(
                    Colour.RED,
                    Message.of(
                            "view.survivor", row.mistake().name(), row.mistake().description()));
            terminal.printIndented(row.remedy().orElseThrow().text());
        }
        audit.warnings()
                .forEach(
                        warning -> terminal.print(Colour.YELLOW, Message.of("cli.warning", Messages.escaped(warning))));
        audit.faults().forEach(fault -> terminal.print(Colour.RED, Message.of("view.fault", Messages.escaped(fault))));
        long beyond = audit.matrix().size() - audit.caught() - audit.survivors().size();
        Message caught =
                Message.of("view.caught", audit.caught(), audit.matrix().size());
        Message standing = Message.of(
                "view.standing",
                audit.standing(),
                audit.faults().size(),
                beyond > 0 ? Message.of("view.caught-and-beyond", caught, beyond) : caught);
        terminal.print("");
        terminal.print(
                audit.isSound() ? Colour.GREEN : Colour.RED,
                audit.survivors().isEmpty() ? standing : Message.of("view.standing-and-remedy", standing));
    }

    private static void printMatrix(SuiteAudit audit, Terminal terminal) {
        terminal.print("");
        terminal.print(Message.of("view.matrix"));
        String ruler = IntStream.rangeClosed(1, audit.tests().size())
                .mapToObj(test -> "" + test % 10)
                .collect(Collectors.joining());
        Table table = new Table("lrl").row("", "", ruler);
        for (SuiteAudit.Row row : audit.matrix()) {
            table.row(
                    row.mistake().name(),
                    "" + row.catches(),
                    row.marks().stream()
                            .map(mark -> mark == Audit.Mark.CAUGHT ? "x" : mark == Audit.Mark.MISSED ? "." : "?")
                            .collect(Collectors.joining()));
        }
        table.print(terminal);
    }

    private static void printExamples(SuiteAudit audit, Terminal terminal) {
        terminal.print("");
        if (audit.examples().isEmpty()) {
            terminal.print(Message.of("view.no-examples"));
            return;
        }
        terminal.print(
                Message.of("view.examples", audit.conditions().orElseThrow().sandbox()));
        Table table = new Table("vlrrl");
        for (Audit.Example example : audit.examples()) {
            Judgement judgement = example.judgement();
            table.row(
                    judgement.verdict().name(),
                    judgement.submission(),
                    judgement.passed() + "/" + judgement.total(),
                    judgement.maxCpu().toMillis() + " ms",
                    example.asNamed() || judgement.verdict() == Verdict.JE ? "" : Message.of("page.not-as-named"));
        }
        table.print(terminal);
        audit.slowestAccepted()
                .ifPresent(example -> terminal.print(Message.of(
                        "view.margin",
                        Excerpt.name(example.judgement().submission()),
                        Math.round(100 * example.timeShare()))));
    }
}
