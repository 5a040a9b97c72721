package queens.suite.format.judges;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import queens.suite.format.Scores;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/**
 * Makes subtasks of DMOJ's cases and batches, in their order. A batch is named by its number, and neighbouring cases
 * outside batches are summed together. Failing what is worth nothing skips all that follows, so later ones require it.
 */
final class DmojScores {
    private final List<Subtask> subtasks;
    private final Map<String, BigDecimal> cases = new LinkedHashMap<>();
    private final List<String> gates = new ArrayList<>();
    private boolean casesAreGate;
    private int batches;

    DmojScores(List<Subtask> subtasks) {
        this.subtasks = subtasks;
    }

    boolean hasBatches() {
        return batches > 0;
    }

    void addCase(String test, BigDecimal points) {
        if (casesAreGate != (points.signum() == 0)) {
            finish();
        }
        casesAreGate = points.signum() == 0;
        cases.put(test, points);
    }

    void addBatch(List<String> tests, BigDecimal points, List<String> dependencies) {
        finish();
        String name = String.valueOf(++batches);
        for (String earlier : dependencies) {
            if (subtasks.stream().noneMatch(subtask -> subtask.name().equals(earlier))) {
                throw new InvalidValueException(Message.of("package.unknown-subtask", name, earlier));
            }
        }
        if (!tests.isEmpty()) {
            add(Scores.together(
                    name,
                    points,
                    Subtask.Rule.MIN,
                    tests,
                    Stream.concat(gates.stream(), dependencies.stream())
                            .distinct()
                            .toList()));
        }
    }

    /** Ends the current run of cases. Its name has the word "case", so that it is never a batch's. */
    void finish() {
        if (cases.isEmpty()) {
            return;
        }
        int first =
                subtasks.stream().mapToInt(subtask -> subtask.tests().size()).sum() + 1;
        add(Scores.sum(
                cases.size() == 1 ? "case-" + first : "cases-" + first + "-" + (first + cases.size() - 1),
                cases,
                gates));
        cases.clear();
    }

    private void add(Subtask subtask) {
        subtasks.add(subtask);
        if (subtask.points().signum() == 0) {
            gates.add(subtask.name());
        }
    }
}
