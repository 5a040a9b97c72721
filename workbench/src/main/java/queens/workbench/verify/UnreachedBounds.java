package queens.workbench.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import queens.spec.Inputs;
import queens.spec.Spec;
import queens.spec.bounds.Bound;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.message.Messages;

/** Finds the bounds of a spec, and of each of its subtasks, that no test reaches. */
public final class UnreachedBounds {
    private UnreachedBounds() {}

    static List<Message> in(Inspection suite) throws IOException {
        Optional<Spec> spec = suite.problem().spec();
        if (spec.isEmpty()) {
            return List.of();
        }
        List<String> overall = unreached(spec.get().inputs(), suite.tests());
        List<Message> warnings =
                new ArrayList<>(warning(OptionalInt.empty(), overall).stream().toList());
        for (int group = 0; group < spec.get().subtasks().size(); group++) {
            List<String> own = new ArrayList<>(unreached(spec.get().subtasks().get(group), testsOf(group, suite)));
            own.removeAll(overall);
            warning(OptionalInt.of(group), own).ifPresent(warnings::add);
        }
        return warnings;
    }

    /** Empty if there are no such bounds. */
    public static Optional<Message> warning(OptionalInt subtask, List<String> bounds) {
        return bounds.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        subtask.isEmpty()
                                ? Message.of("verify.unreached", Messages.list(bounds))
                                : Message.of(
                                        "verify.unreached-in-subtask", subtask.getAsInt() + 1, Messages.list(bounds)));
    }

    /** Those that its points depend on. In another judge's package, any test may be the subtask's. */
    private static List<Inspection.Test> testsOf(int group, Inspection suite) {
        ProblemParts parts = suite.problem().parts();
        if (group >= parts.groupFolders()) {
            return suite.tests();
        }
        Subtask own = parts.subtasks().get(group);
        return suite.tests().stream()
                .filter(test -> parts.subtasks().stream()
                        .anyMatch(subtask ->
                                (subtask.equals(own) || own.requires().contains(subtask.name()))
                                        && subtask.tests().containsKey(test.name())))
                .toList();
    }

    private static List<String> unreached(Inputs inputs, List<Inspection.Test> tests) throws IOException {
        List<Bound> left = new ArrayList<>(inputs.bounds());
        for (Iterator<Inspection.Test> next = tests.iterator(); !left.isEmpty() && next.hasNext(); ) {
            inputs.reachedBy(next.next().input().content().read()).ifPresent(left::removeAll);
        }
        return left.stream().map(Bound::text).distinct().toList();
    }
}
