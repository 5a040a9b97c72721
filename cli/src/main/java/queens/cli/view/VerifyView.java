package queens.cli.view;

import java.util.ArrayList;
import java.util.List;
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
import queens.workbench.verify.mutants.MutantResults;

/** An audit on a terminal. */
public final class VerifyView {
    private VerifyView() {}

    public static void print(Audit audit, Terminal terminal) {
        Message title = Messages.escaped(audit.title());
        int tests = audit.tests().size();
        terminal.print(
                audit.knowsSizes()
                        ? Message.of("view.audit", title, tests, audit.problem().title(), audit.bound(), audit.limits())
                        : audit.problem().parts().title().isEmpty()
                                ? Message.of("audit.head-untitled", title, tests, audit.limits())
                                : Message.of(
                                        "audit.head",
                                        title,
                                        tests,
                                        audit.problem().title(),
                                        audit.limits()));
        if (!audit.matrix().isEmpty()) {
            printMatrix(audit, terminal);
        }
        printExamples(audit, terminal);
        terminal.print("");
        terminal.print(
                audit.knowsSizes()
                        ? Message.of("view.cheap-scores", audit.constantScore(), audit.tableScore())
                        : Message.of("audit.constant", audit.constantScore()));
        audit.probes().forEach(terminal::print);
        for (Audit.Row row : audit.survivors()) {
            terminal.print("");
            terminal.print(
                    Colour.RED,
                    Message.of(
                            "view.survivor", row.mistake().name(), row.mistake().description()));
            terminal.printIndented(row.remedy().orElseThrow().text());
        }
        audit.mutation().filter(found -> !found.outcomes().isEmpty()).ifPresent(found -> printMutants(found, terminal));
        audit.warnings()
                .forEach(
                        warning -> terminal.print(Colour.YELLOW, Message.of("cli.warning", Messages.escaped(warning))));
        audit.faults().forEach(fault -> terminal.print(Colour.RED, Message.of("view.fault", Messages.escaped(fault))));
        Message standing = standing(audit);
        terminal.print("");
        terminal.print(
                audit.isSound() ? Colour.GREEN : Colour.RED,
                audit.survivors().isEmpty() ? standing : Message.of("view.standing-and-remedy", standing));
    }

    private static Message standing(Audit audit) {
        List<Message> counts = new ArrayList<>();
        if (!audit.matrix().isEmpty()) {
            long beyond =
                    audit.matrix().size() - audit.caught() - audit.survivors().size();
            Message caught =
                    Message.of("view.caught", audit.caught(), audit.matrix().size());
            counts.add(beyond > 0 ? Message.of("view.caught-and-beyond", caught, beyond) : caught);
        }
        if (audit.mutation().filter(found -> !found.outcomes().isEmpty()).isPresent()) {
            counts.add(
                    Message.of("audit.mutants-survive", audit.survivingMutants().size()));
        }
        return counts.isEmpty()
                ? Message.of("audit.standing", audit.standing(), audit.faults().size())
                : Message.of("view.standing", audit.standing(), audit.faults().size(), Messages.clauses(counts));
    }

    private static void printMutants(MutantResults found, Terminal terminal) {
        terminal.print("");
        terminal.print(found.summary());
        for (MutantResults.Outcome survivor : found.withFate(MutantResults.Fate.SURVIVED)) {
            terminal.print("");
            terminal.print(Colour.RED, survivor.survival());
            terminal.printIndented("- " + survivor.before() + "\n+ " + survivor.after() + "\n");
            terminal.print(survivor.witness().orElseThrow().caption());
            terminal.printIndented(survivor.witness().orElseThrow().input());
        }
    }

    private static void printMatrix(Audit audit, Terminal terminal) {
        terminal.print("");
        terminal.print(Message.of("view.matrix"));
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
        terminal.print("");
        if (audit.examples().isEmpty()) {
            terminal.print(Message.of("view.no-examples"));
            return;
        }
        terminal.print(
                Message.of("view.examples", audit.conditions().orElseThrow().sandbox()));
        boolean scored = !audit.problem().parts().subtasks().isEmpty();
        Table table = new Table(scored ? "vlrrrl" : "vlrrl");
        for (Audit.Example example : audit.examples()) {
            Judgement judgement = example.judgement();
            List<Object> row = new ArrayList<>(List.of(
                    judgement.verdict().name(), judgement.submission(), judgement.passed() + "/" + judgement.total()));
            if (scored) {
                row.add(audit.score(example)
                        .map(score -> Message.of("verify.points", score.points(), score.total()))
                        .orElse(Messages.NONE));
            }
            row.add(judgement.maxCpu().toMillis() + " ms");
            row.add(example.asNamed() || judgement.verdict() == Verdict.JE ? "" : Message.of("page.not-as-named"));
            table.row(row.toArray());
        }
        table.print(terminal);
        audit.slowestAccepted()
                .ifPresent(example -> terminal.print(Message.of(
                        "view.margin",
                        Excerpt.name(example.judgement().submission()),
                        Math.round(100 * example.timeShare()))));
        audit.timeAdvice().ifPresent(advice -> terminal.print(advice.message()));
    }
}
