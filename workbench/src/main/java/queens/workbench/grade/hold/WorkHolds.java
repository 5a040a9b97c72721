package queens.workbench.grade.hold;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.attempt.Attempt;
import queens.workbench.grade.attempt.Rival;
import queens.workbench.grade.handin.Doubt;
import queens.workbench.grade.handin.HandIn;
import queens.workbench.score.Score;

/** The rules that hold a mark for what one student handed in. Each is silent where the doubt changes no points. */
public final class WorkHolds {
    private WorkHolds() {}

    /**
     * What a row earned.
     *
     * @param percents by problem; empty where it has no program
     * @param readable false if a program may be hidden in something that could not be read or judged
     */
    public record Earned(List<Optional<BigDecimal>> percents, boolean readable) {
        boolean isFull() {
            return percents.stream().allMatch(percent -> same(percent.orElse(BigDecimal.ZERO), Score.HUNDRED));
        }

        boolean isNothing() {
            return percents.stream()
                    .allMatch(percent -> percent.orElse(BigDecimal.ZERO).signum() == 0);
        }

        /** Whether these programs, in place of the other's, would change a problem's points. */
        boolean wouldChange(Earned own) {
            return readable
                    ? IntStream.range(0, percents.size())
                            .anyMatch(i -> percents.get(i)
                                    .filter(percent ->
                                            !same(percent, own.percents.get(i).orElse(BigDecimal.ZERO)))
                                    .isPresent())
                    : !own.isFull();
        }
    }

    /** {@code ofStray} gives what a hand-in earned in the row of its own that it went to. */
    public static Optional<Hold> of(Doubt doubt, Earned own, Function<HandIn, Earned> ofStray) {
        String path = doubt.handIn().path();
        return switch (doubt.kind()) {
            case MAY_BE_THEIRS ->
                Optional.of(Hold.ofAll(Hold.Kind.OWNER, doubt.why(), Message.of("hold.give-hand-in", path)))
                        .filter(any -> ofStray.apply(doubt.handIn()).wouldChange(own));
            case DRAFT ->
                Optional.of(Hold.ofAll(Hold.Kind.DRAFT, doubt.why(), Messages.NONE))
                        .filter(any -> !own.isNothing());
            case DAMAGED ->
                Optional.of(Hold.ofAll(Hold.Kind.UNREADABLE, doubt.why(), Message.of("hold.ask-again")))
                        .filter(any -> !own.isFull());
        };
    }

    /** For work in which no program was found, such as a photo. */
    public static Optional<Hold> unreadable(Attempt attempt, Earned own) {
        Message files = Messages.line(
                Messages.list(
                        attempt.handIns().stream().flatMap(HandIn::fileNames).toList()),
                300);
        return Optional.of(
                        Hold.ofAll(Hold.Kind.UNREADABLE, Message.of("hold.unreadable", files), Message.of("hold.look")))
                .filter(any -> attempt.role() == Attempt.Role.UNREADABLE && !own.isFull());
    }

    /** Both percentages are after any late penalty. The rival's is empty if it could not be judged. */
    public static Optional<Hold> of(int problem, Rival rival, Optional<BigDecimal> theirs, BigDecimal own) {
        String file = rival.attempt().file();
        if (theirs.isEmpty()) {
            return Optional.of(Hold.of(
                    problem,
                    Hold.Kind.OTHER_PROGRAM,
                    Message.of("hold.not-judged", file),
                    Message.of("hold.pick", file)));
        }
        String would = Score.rounded(theirs.get()).toPlainString();
        String has = Score.rounded(own).toPlainString();
        if (!rival.parts().isEmpty()) {
            return Optional.of(Hold.of(
                            problem,
                            Hold.Kind.PARTIAL_UPLOAD,
                            Message.of(
                                    "hold.partial-upload",
                                    Messages.line(Messages.list(rival.parts()), 200),
                                    would,
                                    has),
                            Message.of("hold.set-score", would)))
                    .filter(any -> !same(theirs.get(), own));
        }
        return Optional.of(Hold.of(
                        problem,
                        Hold.Kind.OTHER_PROGRAM,
                        Message.of("hold.other-program", file, would, has),
                        Message.of("hold.pick", file)))
                .filter(any -> theirs.get().compareTo(own) > 0 && !same(theirs.get(), own));
    }

    public static Hold lateness(boolean markedLate) {
        return Hold.ofAll(
                Hold.Kind.LATENESS,
                markedLate ? Message.of("hold.how-late") : Message.of("hold.no-time"),
                Messages.NONE);
    }

    /** For a score that was set for an earlier hand-in. */
    public static Optional<Hold> changed(OptionalInt problem, BigDecimal set, Optional<BigDecimal> now) {
        String given = Score.rounded(set).toPlainString();
        Message why = now.map(earned -> Message.of(
                        "hold.changed-to", given, Score.rounded(earned).toPlainString()))
                .orElse(Message.of("hold.changed", given));
        return Optional.of(new Hold(Hold.Kind.CHANGED, problem, why, Messages.NONE))
                .filter(any -> now.filter(earned -> same(earned, set)).isEmpty());
    }

    static boolean same(BigDecimal one, BigDecimal other) {
        return Score.rounded(one).compareTo(Score.rounded(other)) == 0;
    }

    /** For a document that was not read in full. */
    public static Optional<Hold> unsearched(List<Message> why, Earned own) {
        return why.stream()
                .findFirst()
                .filter(any -> !own.isFull())
                .map(first -> Hold.ofAll(Hold.Kind.UNREADABLE, first, Message.of("hold.look")));
    }

    /** For a problem that has no program, but these unread files with its name. */
    public static Optional<Hold> onlyUnread(int problem, List<String> files) {
        Message why = Message.of("hold.unreadable", Messages.line(Messages.list(files), 300));
        return Optional.of(Hold.of(problem, Hold.Kind.UNREADABLE, why, Message.of("hold.look")))
                .filter(any -> !files.isEmpty());
    }

    /** For a file that was picked from an earlier hand-in. */
    public static Optional<Hold> pickedBefore(int problem, String file, BigDecimal earned) {
        return Optional.of(Hold.of(
                        problem,
                        Hold.Kind.CHANGED,
                        Message.of("hold.changed-since-pick", file),
                        Message.of("hold.pick-again")))
                .filter(any -> !same(earned, Score.HUNDRED));
    }

    /** For a lab in which a problem has no program. */
    public static Optional<Hold> severalInOne(List<Attempt> programs) {
        return programs.stream()
                .filter(Attempt::mayBeSeveral)
                .findFirst()
                .map(program -> Hold.ofAll(
                        Hold.Kind.UNREADABLE,
                        Message.of("hold.several-in-one", program.file()),
                        Message.of("hold.look")));
    }
}
