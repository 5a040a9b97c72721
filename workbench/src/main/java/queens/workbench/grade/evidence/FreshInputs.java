package queens.workbench.grade.evidence;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.Answers;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.workbench.Exam;
import queens.workbench.check.Check;

/** Runs accepted programs on a few inputs that no one could have known, which a table of answers fails. */
public final class FreshInputs {
    private static final int MOST = 4;

    /** One fresh input for this many tests keeps the extra time under a fifth. */
    private static final int TESTS_FOR_EACH = 7;

    private static final int DRAWN = 36;

    /** For a setter's generator, whose largest inputs are slow to make. */
    private static final int GENERATOR_SIZE = 12;

    private final Judge judge;
    private final Check check;
    private final Exam exam;
    private final ProblemDefinition problem;
    private final Set<String> known = new HashSet<>();

    public FreshInputs(Judge judge, Check check) {
        this.judge = judge;
        this.check = check;
        this.exam = check.exam();
        this.problem = exam.problem();
    }

    /** Whether most of the tests are the built-in ones, which anyone can read. */
    public boolean testsArePublic() throws IOException {
        if (problem.bundle().isEmpty()) {
            return false;
        }
        Set<ProblemInput> builtIn = new HashSet<>();
        try (TestSet set = problem.bundle().orElseThrow().builtInTests()) {
            for (TestCase test : set.tests()) {
                builtIn.add(problem.readInput(test.input(), test.name()));
            }
        }
        List<TestCase> secret =
                exam.tests().stream().filter(test -> !test.sample()).toList();
        return secret.size() > 1
                && 2
                                * secret.stream()
                                        .filter(test -> builtIn.contains(exam.input(test.name())))
                                        .count()
                        > secret.size();
    }

    /** A flag for each program that fails one, by its position. Running out of time is no sign of a table. */
    public Map<Integer, Message> failures() throws IOException {
        List<Integer> accepted = IntStream.range(0, check.entrants().size())
                .filter(i -> check.assessments().get(i).judgement().verdict() == Verdict.AC)
                .boxed()
                .toList();
        List<TestCase> fresh = accepted.isEmpty()
                        || problem.inputs().isEmpty()
                        || problem.answers().isEmpty()
                ? List.of()
                : draw();
        Map<Integer, Message> flags = new HashMap<>();
        for (Map.Entry<Integer, TestResult> failure :
                firstFailures(judge, check, accepted, fresh).entrySet()) {
            TestResult failed = failure.getValue();
            if (failed.verdict() == Verdict.WA || failed.verdict() == Verdict.RE) {
                String input =
                        fresh.get(Integer.parseInt(failed.test())).input().text();
                flags.put(
                        failure.getKey(),
                        Message.of("flag.fresh-input", failed.why(), Excerpt.block(input.stripTrailing(), 1000)));
            }
        }
        return flags;
    }

    /** The first of the tests that each of the programs at these positions fails, as leniently as it was judged before. */
    static Map<Integer, TestResult> firstFailures(
            Judge judge, Check check, List<Integer> programs, List<TestCase> tests) throws IOException {
        Map<Integer, TestResult> failures = new HashMap<>();
        if (tests.isEmpty()) {
            return failures;
        }
        for (Map.Entry<Comparison, List<Integer>> group : programs.stream()
                .collect(Collectors.groupingBy(i -> check.entrants().get(i).comparison()))
                .entrySet()) {
            List<Judgement> judgements = judge.judgeAll(
                    group.getValue().stream()
                            .map(i -> check.entrants().get(i).program())
                            .toList(),
                    tests,
                    check.conditions().limits().largest(),
                    group.getKey(),
                    true,
                    done -> {});
            for (int i = 0; i < judgements.size(); i++) {
                int program = group.getValue().get(i);
                judgements.get(i).firstFailure().ifPresent(failed -> failures.put(program, failed));
            }
        }
        return failures;
    }

    /** The largest size to draw: within the tests' own, and quick to make. */
    static int largestSize(Exam tests) throws IOException {
        if (tests.problem().bundle().isEmpty()) {
            return Math.min(
                    GENERATOR_SIZE, tests.set().info().map(SuiteInfo::bound).orElse(GENERATOR_SIZE));
        }
        int largest = tests.tests().stream()
                .mapToInt(test -> tests.input(test.name()).size())
                .max()
                .orElse(0);
        return Math.max(1, Math.min(largest, tests.problem().scale().usualBound()));
    }

    /** Within the tests' own sizes, and by preference with answers that a table's default would not hit. */
    private List<TestCase> draw() throws IOException {
        Set<String> answers = new HashSet<>();
        for (TestCase test : exam.tests()) {
            known.add(DigestUtils.sha256Hex(test.input().withoutEditorMarks()));
            if (problem.answers().filter(Answers::areCounts).isPresent()) {
                answers.add(test.answer().testText().strip());
            }
        }
        int top = largestSize(exam);
        int wanted = Math.max(1, Math.min(MOST, exam.tests().size() / TESTS_FOR_EACH));
        Random seeds = new Random(judge.secretSeed());
        List<TestCase> fresh = new ArrayList<>();
        for (int i = 0; i < wanted; i++) {
            // The largest size is where a slow program's time goes.
            Optional<TestCase> best =
                    bestOf(Math.max(1, top - (i == 1 ? 0 : 1 + i / 3)), "" + fresh.size(), answers, seeds);
            best.ifPresent(fresh::add);
        }
        return fresh;
    }

    private Optional<TestCase> bestOf(int size, String name, Set<String> usualAnswers, Random seeds)
            throws IOException {
        Optional<TestCase> best = Optional.empty();
        try {
            for (Iterator<ProblemInput> inputs = problem.requireInputs()
                            .draw(size, problem.bundle().isPresent() ? DRAWN : 2, seeds)
                            .iterator();
                    inputs.hasNext(); ) {
                ProblemInput input = inputs.next();
                if (known.add(DigestUtils.sha256Hex(input.content().read()))) {
                    Content answer = problem.answer(input);
                    String text = answer.text().strip();
                    if (best.isEmpty() || !text.equals("0")) {
                        best = Optional.of(new TestCase(name, false, input.content(), answer));
                    }
                    if (!text.equals("0") && usualAnswers.add(text)) {
                        break;
                    }
                }
            }
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
        return best;
    }
}
