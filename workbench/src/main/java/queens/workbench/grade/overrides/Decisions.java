package queens.workbench.grade.overrides;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.workbench.grade.handin.HandIn;
import queens.workbench.grade.lab.Exercise;
import queens.workbench.grade.lab.Lab;
import queens.workbench.score.Score;

/** The teacher's decisions on one student, each with the problem that it is for. */
public final class Decisions {
    /** In place of a problem's position. With one problem, every score is for this. */
    public static final int WHOLE = -1;

    private final List<Decision> rows = new ArrayList<>();
    private final Map<Integer, Decision> scores = new HashMap<>();
    private final Map<Integer, Decision> picks = new TreeMap<>();
    private final Map<Decision, Integer> confirmations = new HashMap<>();
    private final String version;
    private Optional<LocalDateTime> extension = Optional.empty();

    /**
     * Refuses rows that contradict each other, and scores that could mean two things.
     *
     * @param outOf the points for a full score in the gradebook's column, if it says
     */
    public Decisions(List<Decision> given, List<HandIn> handIns, Lab lab, Optional<BigDecimal> outOf)
            throws RequestException {
        this.version = given.stream().anyMatch(Decision::needsVersion) ? HandInVersion.of(handIns) : "";
        for (Decision decision : given) {
            int problem = problemOf(decision, lab);
            if (decision.score().isPresent()) {
                requireClear(
                        decision,
                        problem == WHOLE
                                ? outOf.orElse(lab.points())
                                : lab.exercises().get(problem).points());
                add(scores, decision, lab.hasSeveral() ? problem : WHOLE);
            }
            if (!decision.file().isEmpty()) {
                if (problem == WHOLE && lab.hasSeveral()) {
                    throw decision.refusal(Message.of("overrides.needs-problem", titles(lab)));
                }
                add(picks, decision, Math.max(0, problem));
            }
            if (decision.extension().isPresent()) {
                requireFirst(extension.isEmpty(), decision);
                extension = decision.extension();
            }
            if (decision.confirmed() && decision.isFor(version)) {
                confirmations.put(decision, problem);
            }
        }
        given.stream()
                .filter(decision -> decision.score().isEmpty()
                        ? decision.isFor(version)
                                || !decision.confirmed()
                                || !decision.comment().isEmpty()
                        : scores.containsValue(decision))
                .filter(decision -> decision.file().isEmpty()
                        || picks.containsValue(decision)
                        || decision.score().isPresent()
                        || decision.extension().isPresent()
                        || !decision.comment().isEmpty())
                .forEach(rows::add);
    }

    /** Those that still count. */
    public List<Decision> rows() {
        return Collections.unmodifiableList(rows);
    }

    public Optional<BigDecimal> score(int problem) {
        return Optional.ofNullable(scores.get(problem)).flatMap(Decision::score).map(SetScore::percent);
    }

    /** Whether a score was set, but for another hand-in than the student has now. */
    public boolean isOutdated(int problem) {
        return Optional.ofNullable(scores.get(problem))
                .filter(decision -> !decision.isFor(version))
                .isPresent();
    }

    /** The rows that name a file to judge, by the problem's position. */
    public Map<Integer, Decision> picks() {
        return Collections.unmodifiableMap(picks);
    }

    /** The file that was picked, if that was from another hand-in than the student has now. */
    public Optional<String> outdatedPick(int problem) {
        return Optional.ofNullable(picks.get(problem))
                .filter(decision -> !decision.isFor(version))
                .map(Decision::file);
    }

    public Optional<LocalDateTime> extension() {
        return extension;
    }

    public boolean confirms(String kind, int problem) {
        return confirmations.entrySet().stream()
                .anyMatch(row -> (row.getValue() == WHOLE || row.getValue() == problem || problem == WHOLE)
                        && (row.getKey().held().isEmpty() || row.getKey().held().contains(kind)));
    }

    /** The version for each row that has none yet. */
    public Map<Decision, String> versionsToRecord() {
        return rows.stream()
                .filter(decision ->
                        decision.needsVersion() && decision.version().isEmpty())
                .collect(Collectors.toMap(decision -> decision, any -> version));
    }

    /** A score or a file for the present hand-in replaces one for an earlier hand-in. */
    private void add(Map<Integer, Decision> byProblem, Decision decision, int problem) throws RequestException {
        boolean hasCurrent = Optional.ofNullable(byProblem.get(problem))
                .filter(other -> other.isFor(version))
                .isPresent();
        requireFirst(!(hasCurrent && decision.isFor(version)), decision);
        if (!hasCurrent) {
            byProblem.put(problem, decision);
        }
    }

    private static void requireFirst(boolean isFirst, Decision decision) throws RequestException {
        if (!isFirst) {
            throw decision.refusal(Message.of("overrides.twice", decision.student()));
        }
    }

    private static void requireClear(Decision decision, BigDecimal most) throws RequestException {
        SetScore score = decision.score().orElseThrow();
        if (score.isAmbiguous(most)) {
            throw decision.refusal(Message.of(
                    "overrides.ambiguous-score",
                    score.shown(),
                    Score.rounded(most).toPlainString()));
        }
    }

    /** By its title, else by one of its names or its number. */
    private static int problemOf(Decision decision, Lab lab) throws RequestException {
        String typed = decision.problem();
        List<Exercise> all = lab.exercises();
        return typed.isEmpty()
                ? WHOLE
                : IntStream.concat(
                                IntStream.range(0, all.size())
                                        .filter(i ->
                                                all.get(i).title().toString().equalsIgnoreCase(typed)),
                                IntStream.range(0, all.size())
                                        .filter(i -> typed.equals("" + (i + 1))
                                                || all.get(i).names().contains(typed)))
                        .findFirst()
                        .orElseThrow(
                                () -> decision.refusal(Message.of("overrides.unknown-problem", typed, titles(lab))));
    }

    private static Message titles(Lab lab) {
        return Messages.list(lab.exercises().stream().map(Exercise::title).toList());
    }
}
