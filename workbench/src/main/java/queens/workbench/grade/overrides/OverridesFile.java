package queens.workbench.grade.overrides;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;
import queens.workbench.grade.lab.Deadline;

/** Reads the teacher's decisions. */
public final class OverridesFile {
    private OverridesFile() {}

    /** Rows that decide nothing yet are left out. */
    public static List<Decision> read(Path file) throws IOException {
        return decisions(new OverridesTable(file)).stream()
                .map(new VersionNotes(file)::applyTo)
                .toList();
    }

    /** The file itself, and the one beside it that notes which hand-in each score was for. */
    public static List<Path> withNotes(Path file) {
        return List.of(file, VersionNotes.beside(file));
    }

    static List<Decision> decisions(OverridesTable table) throws RequestException {
        List<Decision> decisions = new ArrayList<>();
        for (int row : table.rows().toArray()) {
            decision(table, row).ifPresent(decisions::add);
        }
        return decisions;
    }

    static Optional<Decision> decision(OverridesTable table, int row) throws RequestException {
        Decision decision = parse(table, row);
        if (decision.score().isPresent() && decision.reason().isEmpty()) {
            throw decision.refusal(Message.of("overrides.needs-reason"));
        }
        boolean setsSomething = decision.needsVersion()
                || decision.extension().isPresent()
                || !decision.comment().isEmpty();
        if (setsSomething && decision.student().isEmpty()) {
            throw decision.refusal(Message.of("overrides.no-student"));
        }
        boolean decides = setsSomething
                || !(decision.student().isEmpty() || decision.handIn().isEmpty());
        if (!decides && !decision.student().isEmpty() && !decision.reason().isEmpty()) {
            throw decision.refusal(Message.of("overrides.only-reason"));
        }
        return Optional.of(decision).filter(any -> decides);
    }

    private static Decision parse(OverridesTable table, int row) throws RequestException {
        UnaryOperator<String> cell = column -> table.cell(row, column);
        try {
            return new Decision(
                    table.file,
                    row + 1,
                    cell.apply("student"),
                    cell.apply("hand_in"),
                    cell.apply("file"),
                    Optional.of(cell.apply("score"))
                            .filter(text -> !text.isEmpty())
                            .map(SetScore::parse),
                    cell.apply("reason"),
                    cell.apply("comment"),
                    Optional.of(cell.apply("extension"))
                            .filter(text -> !text.isEmpty())
                            .map(Deadline::parse),
                    cell.apply("problem"),
                    isYes(cell.apply("confirm")),
                    Stream.of(cell.apply("held").split(" ", -1))
                            .filter(kind -> !kind.isEmpty())
                            .collect(Collectors.toSet()),
                    cell.apply("version").toLowerCase(Locale.ROOT));
        } catch (InvalidValueException e) {
            throw new RequestException(Message.of("overrides.at-row", table.file, row + 1, Messages.describe(e)), e);
        }
    }

    private static boolean isYes(String cell) {
        String word = Normalizer.normalize(cell, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        boolean yes = word.matches("yes|y|ok|true|1|是|确认|√|✓");
        if (!yes && !word.matches("|no|n|false|0|否")) {
            throw new InvalidValueException(Message.of("overrides.bad-confirm", cell));
        }
        return yes;
    }
}
