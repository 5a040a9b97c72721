package queens.cli.view;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.Language;
import queens.cli.terminal.Table;
import queens.cli.terminal.Terminal;
import queens.cli.terminal.Terminal.Colour;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.Flag;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.evidence.Similarity;
import queens.workbench.grade.hold.Hold;

/** A graded class on a terminal. */
public final class GradeView {
    private static final int PAIRS_SHOWN = 10;

    private GradeView() {}

    public static void print(Gradebook book, Terminal screen) {
        book.title().ifPresent(title -> screen.print(Colour.BOLD, title));
        book.problems().forEach(problem -> CheckView.printConditions(problem.check(), screen));
        screen.print("");
        printRows(book, screen);
        printHeld(book, screen);
        for (Gradebook problem : book.byProblem()) {
            screen.print("");
            Message accepted = problem.byKind().isEmpty()
                    ? Message.of(
                            "view.accepted",
                            problem.count("AC"),
                            problem.grades().size())
                    : Message.of(
                            "view.accepted-and-others",
                            problem.count("AC"),
                            problem.grades().size());
            screen.print(
                    book.hasSeveral()
                            ? Message.of(
                                    "support.about", problem.problems().get(0).title(), accepted)
                            : accepted);
            Table mistakes = new Table("rl");
            problem.byKind().forEach(group -> mistakes.row(group.getValue().size(), group.getKey()));
            mistakes.print(screen);
            printFlags(problem, screen);
        }
        book.advice().forEach(screen::print);
    }

    /** One student's lab, as {@code check} shows it. */
    public static void printOwn(Gradebook book, Terminal screen) {
        Grade grade = book.grades().get(0);
        Table total = new Table("vlr");
        for (int i = 0; i < grade.parts().size(); i++) {
            Grade.Part part = grade.parts().get(i);
            screen.print(Colour.BOLD, Message.of("view.problem-of", book.title().orElse(""), part.title()));
            part.grade().remarks().forEach(remark -> screen.print(Messages.escaped(remark)));
            if (part.grade().assessment().isPresent()) {
                CheckView.print(book.problems().get(i).check(), screen);
            } else {
                screen.print(Message.of("grade.no-own-program"));
            }
            screen.print("");
            total.row(
                    part.grade().verdict(),
                    part.title(),
                    part.provisionalPoints().map(BigDecimal::toPlainString).orElse("?") + "/"
                            + part.worth().toPlainString());
        }
        total.print(screen);
        Stream.concat(
                        grade.remarks().stream().map(Messages::escaped),
                        grade.holds().stream().map(Hold::why))
                .forEach(note -> screen.print(Message.of("view.note", note)));
        boolean complete = grade.parts().stream()
                .flatMap(part -> part.grade().judgement().stream())
                .allMatch(judgement -> judgement.notRun() == 0);
        grade.score()
                .or(grade::provisional)
                .map(score -> Message.of("page.total", score.toPlainString()))
                .ifPresent(sum -> screen.print(complete ? sum : Message.of("score.incomplete", sum)));
    }

    /** With several problems, their points take the place of the language. */
    private static void printRows(Gradebook book, Terminal screen) {
        List<Object> details = book.hasSeveral()
                ? book.problems().stream()
                        .<Object>map(problem -> Messages.line(problem.title(), 16))
                        .toList()
                : List.of(Message.of("view.language"));
        Table table = new Table("ll" + (book.hasSeveral() ? "r".repeat(details.size()) : "l") + "vrl");
        table.row(cells(
                Message.of("view.student"),
                Message.of("view.name"),
                details,
                Message.of("view.verdict"),
                Message.of("view.score"),
                Message.of("view.message")));
        for (Grade grade : book.grades()) {
            List<Object> own = book.hasSeveral()
                    ? grade.parts().stream()
                            .<Object>map(part -> part.points()
                                    .filter(any -> part.grade().assessment().isPresent() || any.signum() > 0)
                                    .map(BigDecimal::toPlainString)
                                    .orElse("-"))
                            .toList()
                    : List.of(grade.judgement()
                            .flatMap(judgement -> judgement.build().language())
                            .map(Language::name)
                            .orElse(""));
            table.row(cells(
                    grade.student(),
                    grade.name(),
                    own,
                    grade.verdict(),
                    grade.isHeld()
                            ? Message.of("page.held-badge")
                            : grade.score().map(BigDecimal::toPlainString).orElse(""),
                    Messages.clauses(List.of(
                            book.hasSeveral() ? Messages.NONE : bySubtask(grade, book),
                            Messages.line(grade.summary(), 200)))));
        }
        table.print(screen);
    }

    private static Object[] cells(Object student, Object name, List<Object> details, Object... rest) {
        return Stream.of(List.of(student, name), details, List.of(rest))
                .flatMap(List::stream)
                .toArray();
    }

    private static void printHeld(Gradebook book, Terminal screen) {
        if (book.held().isEmpty()) {
            return;
        }
        screen.print("");
        screen.print(Colour.BOLD, Message.of("view.held", book.held().size()));
        for (Map.Entry<Hold, List<Grade>> group : book.byHold()) {
            Message students = Messages.list(group.getValue().stream()
                    .map(grade -> Message.of(
                            "page.held-student",
                            grade.title(),
                            grade.provisional().map(BigDecimal::toPlainString).orElse("?")))
                    .toList());
            screen.printIndented(screen.words(Message.of(
                    "support.about",
                    Messages.line(students, 200),
                    group.getKey().describe())));
        }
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
