package queens.workbench.grade.attempt;

import java.util.Comparator;
import java.util.List;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.workbench.grade.handin.HandIn;

/** Says which of a student's programs was judged, and why. Each is empty where there was nothing to choose. */
final class ChoiceRemarks {
    private ChoiceRemarks() {}

    static Message matched(Attempt chosen, ProblemMatcher.Ground ground) {
        return chosen.role() == Attempt.Role.UNREADABLE
                ? Messages.NONE
                : switch (ground) {
                    case NAME -> Message.of("attempt.by-name", chosen.shortName());
                    case TRIAL -> Message.of("attempt.by-trial", chosen.shortName());
                    case LEFT_OVER -> Message.of("attempt.left-over", chosen.shortName());
                };
    }

    /** {@code field} has all the programs for this problem. */
    static Message upload(Attempt chosen, List<Attempt> field, Portfolio portfolio, boolean severalProblems) {
        List<HandIn> handIns = portfolio.handIns();
        List<Attempt> earlier = field.stream()
                .filter(other -> other.age() > chosen.age() && !other.isModule())
                .toList();
        if (handIns.size() == 1 || (earlier.isEmpty() && (severalProblems || !Uploads.areStamped(handIns)))) {
            return Messages.NONE;
        }
        if (!Uploads.areStamped(handIns)) {
            return Message.of("attempt.latest-by-time", holders(List.of(chosen)), holders(earlier));
        }
        String stamp = Portfolio.holderOf(chosen).stamp();
        String last = handIns.stream()
                .map(HandIn::stamp)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        return severalProblems || stamp.equals(last)
                ? Message.of(
                        "attempt.latest-by-stamp",
                        stamp,
                        severalProblems
                                ? earlier.stream().map(Attempt::age).distinct().count() + 1
                                : (long) handIns.size())
                : Message.of("attempt.later-has-no-program", stamp, last);
    }

    /** {@code upload} has the likeliest program first. */
    static Message amongUpload(Attempt chosen, List<Attempt> upload) {
        List<Attempt> others = upload.stream()
                .filter(other -> !other.equals(chosen) && !other.isModule())
                .toList();
        if (others.isEmpty()) {
            return Messages.NONE;
        }
        Message rest = Messages.line(
                Messages.list(others.stream().map(Attempt::shortName).toList()), 200);
        return chosen.equals(upload.get(0))
                ? Message.of("compile.chosen", others.size() + 1, chosen.shortName(), rest)
                : Message.of("compile.chosen-by-samples", others.size() + 1, chosen.shortName(), rest);
    }

    private static Message holders(List<Attempt> programs) {
        return Messages.line(
                Messages.list(programs.stream()
                        .map(program ->
                                Names.fileName(Portfolio.holderOf(program).path()))
                        .distinct()
                        .toList()),
                200);
    }
}
