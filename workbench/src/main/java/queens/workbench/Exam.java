package queens.workbench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.catalogue.Problems;
import queens.problem.checkers.Harnesses;
import queens.problem.custom.TestMaker;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.Subtask;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.score.Score;

/** Tests made ready for judging: each input as its problem reads it, and each answer checked where that is quick. */
public final class Exam {
    private final TestSet set;
    private final ProblemDefinition problem;
    private final List<TestCase> tests = new ArrayList<>();
    private final Map<String, ProblemInput> inputs = new HashMap<>();
    private final AnswerCheck answers;

    private final Map<String, Integer> inputLengths = new ConcurrentHashMap<>();
    private final Set<String> samples = new HashSet<>();
    private final List<Message> notes;
    private final List<Subtask> subtasks;

    /** Where the secret tests are hidden, the name that each is shown under, by its own. */
    private final Map<String, String> shownNames;

    /** The reverse of that. */
    private final Map<String, String> hidden;

    /** The set must stay open while these are used. */
    public Exam(TestSet set, ProblemDefinition problem) throws IOException {

        this.set = set;
        this.problem = problem;
        this.subtasks = problem.parts().subtasks();
        this.shownNames = Map.of();
        this.hidden = Map.of();
        this.notes = new ArrayList<>(set.notes());
        this.answers = new AnswerCheck(set, problem);
        for (TestCase test : set.tests()) {
            add(test);
        }
        if (problem.boards().isEmpty()) {
            Optional<TestCase> lost = Problems.boardWithLostAnswer(set);
            if (lost.isPresent()) {
                throw answers.refusal(lost.get(), Problems.DEFAULT);
            }
            if (problem.id().isEmpty() && problem.parts().title().isEmpty() && Problems.hasSolvedBoard(set)) {
                notes.add(Message.of("check.not-queens", set.title()));
            }
        }
    }

    /** Finds the set's problem. The judge runs the set's checker, and any generators that its package leaves tests to. */
    public static Exam of(TestSet set, Judge judge) throws IOException {
        return of(set, Optional.empty(), judge);
    }

    /** The same, where {@code asked} names the problem of tests that do not. */
    public static Exam of(TestSet set, Optional<ProblemDefinition> asked, Judge judge) throws IOException {
        set.requireJudgeable();
        SetterTools tools = new SetterTools(() -> judge);
        ProblemDefinition problem = Problems.of(set, asked).with(set.parts(), tools);
        TestMaker.makeMissing(set, problem, tools, fraction -> {});
        if (DerivedTime.isNeeded(set)) {
            DerivedTime.supply(set, Harnesses.on(judge, problem.parts()), fraction -> {});
        }
        return new Exam(set, problem);
    }

    private Exam(Exam whole) {
        this.set = whole.set;
        this.problem = whole.problem;
        // An interactive sample's input is for the interactor alone, and the ICPC's format does not publish it.
        List<TestCase> marked = problem.parts().interaction().isEmpty()
                ? whole.tests
                : whole.tests.stream()
                        .map(test -> new TestCase(test.name(), false, test.input(), test.answer()))
                        .toList();
        this.shownNames = HiddenTests.names(marked);
        this.hidden = shownNames.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
        this.subtasks = whole.subtasks.stream().map(this::withShownNames).toList();
        this.notes = whole.notes;
        this.answers = whole.answers;
        whole.samples.forEach(sample -> samples.add(shownName(sample)));
        for (TestCase test : marked) {
            String name = shownName(test.name());
            tests.add(test.sample() ? test : new TestCase(name, false, Content.of(""), Content.of("")));
            inputs.put(name, test.sample() ? whole.input(name) : HiddenTests.INPUT);
        }
    }

    private Exam(Exam whole, List<TestCase> some) {
        this.set = whole.set;
        this.problem = whole.problem;
        this.subtasks = List.of();
        this.shownNames = Map.of();
        this.hidden = Map.of();
        this.notes = List.of();
        this.answers = whole.answers;
        tests.addAll(some);
        inputs.putAll(whole.inputs);
        samples.addAll(whole.samples);
    }

    /** Some of these tests, which then all weigh the same. */
    public Exam narrowedTo(List<TestCase> some) {
        return new Exam(this, some);
    }

    /** For reports, not for judging: each secret test has an empty input and answer, and a name that tells nothing. */
    public Exam withoutSecrets() {
        return hidden.isEmpty() ? new Exam(this) : this;
    }

    /** What {@link #withoutSecrets} has made of a test's name. */
    public String shownName(String test) {
        return shownNames.getOrDefault(test, test);
    }

    /** Whether {@link #withoutSecrets} has emptied this test. */
    public boolean hides(String test) {
        return hidden.containsKey(test);
    }

    /** The part of these limits that applies to a test, by the name that it has here. */
    public Limits limitsOf(String test, Limits limits) {
        return limits.forTest(hidden.getOrDefault(test, test));
    }

    public boolean hidesAny() {
        return !hidden.isEmpty();
    }

    private Subtask withShownNames(Subtask subtask) {
        Map<String, BigDecimal> weights = new LinkedHashMap<>();
        subtask.tests().forEach((test, weight) -> weights.put(shownName(test), weight));
        return new Subtask(
                subtask.name(), subtask.points(), subtask.rule(), weights, subtask.requires(), subtask.penalty());
    }

    /** What to call these tests. */
    public Message title() {
        return set.title();
    }

    /** What to call the problem. One that has no title goes by the name of its tests' folder or file. */
    public Message problemTitle() {
        return hasOwnTitle() ? problem.title() : Messages.text(Excerpt.line(set.shortName(), 200));
    }

    public boolean hasOwnTitle() {
        return problem.id().isPresent() || !problem.parts().title().isEmpty();
    }

    /** The limits that the tests came with. */
    public Limits limits() {
        return set.limits();
    }

    public TestSet set() {
        return set;
    }

    public ProblemDefinition problem() {
        return problem;
    }

    public List<TestCase> tests() {
        return Collections.unmodifiableList(tests);
    }

    public ProblemInput input(String test) {
        return requireNonNull(inputs.get(test), test);
    }

    /** Empty if the judge failed. */
    public Optional<Score> score(Judgement judgement) {
        return Score.of(judgement, subtasks);
    }

    /** The failed test with the smallest input that is not hidden. Where the problem knows no sizes, that is the shortest. */
    public Optional<TestResult> smallestFailure(List<TestResult> results) {
        return results.stream()
                .filter(result -> result.verdict() != Verdict.AC && !hides(result.test()))
                .min(Comparator.comparing(TestResult::test, smallestFirst()));
    }

    /** In the same order as {@link #smallestFailure}. */
    public TestCase smallestTest() {
        return Collections.min(tests, Comparator.comparing(TestCase::name, smallestFirst()));
    }

    private Comparator<String> smallestFirst() {
        return Comparator.comparing(this::input, ProblemInput.SMALLEST_FIRST).thenComparingInt(this::inputLength);
    }

    private int inputLength(String test) {
        return inputLengths.computeIfAbsent(test, name -> {
            try {
                return input(name).content().read().length;
            } catch (IOException goneSinceItWasJudged) {
                return Integer.MAX_VALUE;
            }
        });
    }

    public boolean isSample(String test) {
        return samples.contains(test);
    }

    /** The right answer, if the test's answer file says another. */
    public Optional<String> rightAnswerIfStale(String test) {
        return hidesAny() ? Optional.empty() : answers.rightAnswerIfStale(test);
    }

    /** How to mend the stale answers, if there are any. */
    public Message advice() {
        return answers.advice();
    }

    /** What the user should know before trusting the verdicts. */
    public List<Message> warnings() {
        return Lists.concat(notes, answers.warnings(shownNames));
    }

    private void add(TestCase test) throws IOException {
        ProblemInput input = problem.readInput(test.input(), set.title() + "/" + test.name());
        Content answer = answers.read(test, input);
        inputs.put(test.name(), input);
        tests.add(new TestCase(
                test.name(),
                test.sample(),
                input.content(),
                answer,
                problem.parts().hasOwnChecker() || problem.parts().needsHarness()));
        if (test.sample()) {
            samples.add(test.name());
        }
    }
}
