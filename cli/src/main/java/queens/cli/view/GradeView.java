package queens.cli.view;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import queens.checker.Language;
import queens.cli.terminal.Table;
import queens.cli.terminal.Terminal;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.Flag;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.evidence.Similarity;

/** A graded class on a terminal. */
public final class GradeView {
    private static final int PAIRS_SHOWN = 10;

    private GradeView() {}

    public static void print(Gradebook book, Terminal screen) {
        CheckView.printConditions(book.check(), screen);
        screen.print("");
        Table table = new Table("lllvrl")
                .row(
                        Message.of("view.student"),
                        Message.of("view.name"),
                        Message.of("view.language"),
                        Message.of("view.verdict"),
                        Message.of("view.score"),
                        Message.of("view.message"));
        for (Grade grade : book.grades()) {
            String language = grade.judgement()
                    .flatMap(judgement -> judgement.build().language())
                    .map(Language::name)
                    .orElse("");
            table.row(
                    grade.student(),
                    grade.name(),
                    language,
                    grade.verdict(),
                    grade.score().map(BigDecimal::toPlainString).orElse(""),
                    Messages.clauses(List.of(bySubtask(grade, book), Messages.line(grade.summary(), 200))));
        }
        table.print(screen);
        screen.print("");
        screen.print(
                book.byKind().isEmpty()
                        ? Message.of(
                                "view.accepted", book.count("AC"), book.grades().size())
                        : Message.of(
                                "view.accepted-and-others",
                                book.count("AC"),
                                book.grades().size()));
        Table mistakes = new Table("rl");
        book.byKind().forEach(group -> mistakes.row(group.getValue().size(), group.getKey()));
        mistakes.print(screen);
        printFlags(book, screen);
        book.advice().forEach(screen::print);
    }

    private static void printFlags(Gradebook book, Terminal screen) {
        List<Similarity.Pair> pairs = book.similarPairs();
        List<Map.Entry<Grade, Flag>> tables = book.flags(Flag.Kind.FRESH_INPUT);
        if (!pairs.isEmpty() || !tables.isEmpty()) {
            screen.print("");
            screen.print(Message.of("view.flags"));
        }
        tables.forEach(table -> screen.printIndented(screen.words(Message.of(
                "support.about", table.getKey().title(), table.getValue().text()))));
        pairs.stream()
                .limit(PAIRS_SHOWN)
                .forEach(pair -> screen.printIndented(screen.words(Message.of(
                        "page.pair",
                        pair.percent(),
                        book.grades().get(pair.one()).title(),
                        book.grades().get(pair.other()).title()))));
        if (pairs.size() > PAIRS_SHOWN) {
            screen.printIndented(screen.words(Message.of("page.more-pairs", pairs.size() - PAIRS_SHOWN)));
        }
    }

    /** Only for a program that earned a part of the points: all or nothing needs no breakdown. */
    private static Message bySubtask(Grade grade, Gradebook book) {
        return grade.judgement()
                .flatMap(book.check().exam()::score)
                .filter(score -> !score.subtasks().isEmpty()
                        && score.points().signum() > 0
                        && score.points().compareTo(score.total()) < 0)
                .map(score -> Message.of(
                        "view.by-subtask",
                        score.subtasks().stream()
                                .map(subtask -> subtask.points().toPlainString())
                                .collect(Collectors.joining(" + "))))
                .orElse(Messages.NONE);
    }
}
