package queens.workbench.verify;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.format.Glob;
import queens.suite.format.Settings;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.score.Score;

/** What the ICPC's {@code submissions.yaml} demands of the examples: verdicts, scores and messages, on all tests or on some. */
final class Expectations {
    private static final String FILE = "submissions.yaml";
    private static final String PERMITTED = "permitted";
    private static final String REQUIRED = "required";
    private static final List<String> VERDICTS = List.of("AC", "WA", "TLE", "RTE");
    private static final Set<String> DEMANDS = Set.of(PERMITTED, REQUIRED, "score", "message");
    private static final Set<String> NO_DEMANDS = Set.of("authors", "model_solution", "use_for_time_limit");
    /** A score is kept to two decimals. */
    private static final BigDecimal ROUNDING = new BigDecimal("0.005");

    private static final Map<String, Verdicts> USUAL = Map.of(
            "accepted", new Verdicts(List.of("AC"), VERDICTS),
            "rejected", new Verdicts(VERDICTS, List.of("WA", "TLE", "RTE")),
            "wrong_answer", new Verdicts(List.of("AC", "WA"), List.of("WA")),
            "time_limit_exceeded", new Verdicts(List.of("AC", "TLE"), List.of("TLE")),
            "run_time_error", new Verdicts(List.of("AC", "RTE"), List.of("RTE")),
            "brute_force", new Verdicts(List.of("AC", "TLE", "RTE"), List.of("TLE", "RTE")));
    private static final Verdicts ANY = new Verdicts(VERDICTS, VERDICTS);

    private final Settings file;
    private final List<String> tests;
    private final List<Subtask> subtasks;

    /** Every test must get a permitted verdict, and one at least a required one. */
    private record Verdicts(List<String> permitted, List<String> required) {}

    /**
     * What came of holding one example to the file.
     *
     * @param unchecked the demands that queens cannot decide
     */
    record Outcome(List<Message> faults, List<Message> unchecked) {}

    /** {@code tests} are all the names, also of those that are invalid and so not run. */
    Expectations(Settings file, List<String> tests, List<Subtask> subtasks) {
        this.file = file;
        this.tests = tests;
        this.subtasks = subtasks;
    }

    static Expectations of(TestSet set, List<Subtask> subtasks) throws IOException {
        return new Expectations(
                Settings.read(Optional.ofNullable(set.submissions().get(FILE)), Settings.Yaml.V1_2),
                set.tests().stream().map(TestCase::name).toList(),
                subtasks);
    }

    /** Whether the file's rules take the place of the legacy format's for this folder. */
    boolean decides(String folder) {
        return (file.hasContent() && USUAL.containsKey(folder))
                || file.get(folder).get(PERMITTED).isPresent()
                || file.get(folder).get(REQUIRED).isPresent();
    }

    boolean mentions(String example) {
        return !Glob.keysAbout(example, file).isEmpty();
    }

    /** A warning for each pattern that matches none of these examples. */
    List<Message> unused(List<String> examples) {
        Set<String> used = examples.stream()
                .flatMap(example -> Glob.keysAbout(example, file).stream())
                .collect(Collectors.toSet());
        return file.keys().stream()
                .filter(key -> !used.contains(key) && !USUAL.containsKey(key))
                .map(key -> Message.of("verify.expected-of-nothing", Excerpt.name(key)))
                .toList();
    }

    Outcome hold(Judgement judgement) throws RequestException {
        Outcome outcome = new Outcome(new ArrayList<>(), new ArrayList<>());
        String folder = Examples.folderOf(judgement.submission());
        List<String> patterns = new ArrayList<>(Glob.keysAbout(judgement.submission(), file));
        if (decides(folder) && !patterns.contains(folder)) {
            patterns.add(0, folder);
        }
        if (!patterns.isEmpty() && judgement.build().verdict() != Verdict.AC) {
            if (decides(folder) || !folder.startsWith("compile")) {
                outcome.faults()
                        .add(Message.of(
                                "verify.expected-to-build", judgement.build().why()));
            }
            return outcome;
        }
        for (String pattern : patterns) {
            Settings demands = file.get(pattern);
            hold(
                    judgement,
                    demands,
                    pattern.equals(folder) ? USUAL.getOrDefault(folder, ANY) : ANY,
                    Optional.empty(),
                    outcome);
            for (String key : demands.keys()) {
                if (DEMANDS.contains(key) || NO_DEMANDS.contains(key)) {
                    continue;
                }
                if (demands.get(key).isMap() && !testsOf(Optional.of(key)).isEmpty()) {
                    hold(judgement, demands.get(key), ANY, Optional.of(key), outcome);
                    demands.get(key).keys().stream()
                            .filter(inner -> !DEMANDS.contains(inner) && !NO_DEMANDS.contains(inner))
                            .forEach(inner -> outcome.unchecked().add(Messages.text(Excerpt.name(key + ": " + inner))));
                } else {
                    outcome.unchecked().add(Messages.text(Excerpt.name(key)));
                }
            }
        }
        return outcome;
    }

    private void hold(Judgement judgement, Settings demands, Verdicts usual, Optional<String> group, Outcome outcome)
            throws RequestException {
        Set<String> names = testsOf(group);
        List<TestResult> results = judgement.results().stream()
                .filter(result -> names.contains(result.test()))
                .toList();
        List<String> permitted = verdicts(demands.get(PERMITTED), usual.permitted());
        List<String> required = verdicts(demands.get(REQUIRED), usual.required());
        results.stream()
                .filter(result -> !permitted.contains(verdictOf(result)))
                .findFirst()
                .ifPresent(result -> outcome.faults()
                        .add(Message.of(
                                "verify.expected-only",
                                Messages.list(permitted),
                                Message.of("verify.verdict-on", result.verdict(), result.test(), result.why()))));
        // What a test that was not run would have given is unknown.
        if (results.size() < names.size()) {
            return;
        }
        if (results.stream().noneMatch(result -> required.contains(verdictOf(result)))) {
            outcome.faults().add(Message.of("verify.expected-some", Messages.list(required), nameOf(group)));
        }
        String message = demands.get("message").text();
        // Only the start of a checker's message is kept, so one that is not found may still have been written.
        if (!message.isEmpty()
                && results.stream()
                        .noneMatch(result -> result.why().in(Locale.ENGLISH).contains(message))) {
            outcome.unchecked().add(Messages.text(Excerpt.name("message: " + message)));
        }
        if (demands.get("score").isPresent()) {
            List<Optional<String>> scored = group.isEmpty()
                    ? List.of(group)
                    : names.stream()
                            .flatMap(test -> new Glob(group.get()).matchesOn(belowData(test)).stream())
                            .distinct()
                            .map(Optional::of)
                            .toList();
            for (Optional<String> each : scored) {
                holdScore(judgement, demands.get("score"), each, outcome);
            }
        }
    }

    private void holdScore(Judgement judgement, Settings stated, Optional<String> group, Outcome outcome)
            throws RequestException {
        List<String> range = stated.texts();
        if (range.isEmpty()
                || range.size() > 2
                || !range.stream()
                        .allMatch(text -> text.matches("[-+]?(\\d{1,15}(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d{1,2})?"))) {
            throw new RequestException(Message.of("verify.bad-expected-score", Excerpt.name(stated.text())));
        }
        Optional<BigDecimal> points = pointsOf(judgement, testsOf(group));
        if (points.isEmpty()) {
            outcome.unchecked()
                    .add(Messages.text(
                            Excerpt.name(group.map(name -> name + ": ").orElse("") + "score")));
        } else if (points.get().add(ROUNDING).compareTo(new BigDecimal(range.get(0))) < 0
                || points.get().subtract(ROUNDING).compareTo(new BigDecimal(range.get(range.size() - 1))) > 0) {
            outcome.faults()
                    .add(Message.of("verify.expected-score", String.join(" .. ", range), nameOf(group), points.get()));
        }
    }

    /** Empty unless the problem has scores, and each subtask lies wholly inside these tests or outside them. */
    private Optional<BigDecimal> pointsOf(Judgement judgement, Set<String> names) {
        Optional<Score> score = Score.of(judgement, subtasks).filter(any -> !subtasks.isEmpty());
        if (score.isEmpty()
                || subtasks.stream()
                        .allMatch(subtask -> names.containsAll(subtask.tests().keySet()))) {
            return score.map(Score::points);
        }
        BigDecimal points = BigDecimal.ZERO;
        for (int i = 0; i < subtasks.size(); i++) {
            Set<String> own = subtasks.get(i).tests().keySet();
            if (names.containsAll(own)) {
                points = points.add(score.get().subtasks().get(i).points());
            } else if (!Collections.disjoint(names, own)) {
                return Optional.empty();
            }
        }
        return Optional.of(points);
    }

    private Set<String> testsOf(Optional<String> group) {
        return tests.stream()
                .filter(test -> group.isEmpty()
                        || !new Glob(group.get()).matchesOn(belowData(test)).isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static String belowData(String test) {
        return test.replaceFirst("^data/", "");
    }

    private static Message nameOf(Optional<String> group) {
        return group.map(name -> Messages.text(Excerpt.name(name))).orElse(Message.of("verify.the-tests"));
    }

    private static List<String> verdicts(Settings stated, List<String> usual) throws RequestException {
        for (String word : stated.texts()) {
            if (!VERDICTS.contains(word)) {
                throw new RequestException(
                        Message.of("verify.bad-expected-verdict", Excerpt.name(word), Messages.list(VERDICTS)));
            }
        }
        return stated.isPresent() ? stated.texts() : usual;
    }

    /** To the ICPC, an output that earns a part of the points is accepted. */
    private static String verdictOf(TestResult result) {
        return switch (result.verdict()) {
            case AC, WA -> result.verdict() == Verdict.AC || result.credit() > 0 ? "AC" : "WA";
            case TLE -> "TLE";
            default -> "RTE";
        };
    }
}
