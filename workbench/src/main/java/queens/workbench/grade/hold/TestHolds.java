package queens.workbench.grade.hold;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;

/** The rules that hold marks because the tests look wrong for the class. */
public final class TestHolds {
    /** Fewer programs than this may all just be wrong. */
    private static final int LEAST_PROGRAMS = 3;

    private static final double NEARLY_ALL = 0.9;
    private static final int CONSTANTS_TRIED = 5;
    private static final int SHORT_ANSWER = 1 << 12;

    private final int problem;
    private final Exam exam;
    private final List<Assessment> assessments;

    /** The positions of the programs that were run. A change of tests could not help the others. */
    private final List<Integer> ran;

    private final Map<String, Set<String>> testsByAnswer = new HashMap<>();

    private TestHolds(int problem, Exam exam, List<Assessment> assessments) throws IOException {
        this.problem = problem;
        this.exam = exam;
        this.assessments = assessments;
        this.ran = IntStream.range(0, assessments.size())
                .filter(i -> assessments.get(i).exactScore().isPresent()
                        && !assessments.get(i).judgement().results().isEmpty())
                .boxed()
                .toList();
        // With a checker or an interactor, an answer file need not be what a program prints.
        boolean printsAnswers = !exam.problem().parts().hasOwnChecker()
                && exam.problem().parts().interaction().isEmpty();
        for (TestCase test :
                printsAnswers && ran.stream().anyMatch(i -> !isAccepted(i)) ? exam.tests() : List.<TestCase>of()) {
            byte[] answer = test.answer().withoutEditorMarks();
            String key = answer.length > SHORT_ANSWER
                    ? DigestUtils.sha256Hex(answer)
                    : new String(answer, ISO_8859_1).strip();
            testsByAnswer.computeIfAbsent(key, any -> new LinkedHashSet<>()).add(test.name());
        }
    }

    /** The held programs of a class, by their positions. */
    public static Map<Integer, Hold> of(int problem, Exam exam, List<Assessment> assessments) throws IOException {
        TestHolds rules = new TestHolds(problem, exam, assessments);
        Map<Integer, Hold> holds = new HashMap<>(rules.emptyAnswer());
        holds.putAll(rules.likeAConstant());
        return holds;
    }

    private Map<Integer, Hold> likeAConstant() {
        if (ran.size() < LEAST_PROGRAMS) {
            return Map.of();
        }
        Judgement model = assessments.get(ran.get(0)).judgement();
        BigDecimal constant = testsByAnswer.values().stream()
                .sorted(Comparator.<Set<String>>comparingInt(Set::size).reversed())
                .limit(CONSTANTS_TRIED)
                .map(tests -> percentIfPassing(model, tests))
                .max(Comparator.naturalOrder())
                .orElse(BigDecimal.ZERO);
        List<Integer> low = ran.stream()
                .filter(i -> !isAccepted(i)
                        && assessments.get(i).exactScore().orElseThrow().compareTo(constant) <= 0)
                .toList();
        Hold hold = Hold.of(
                problem,
                Hold.Kind.TESTS,
                Message.of("hold.like-a-constant", low.size(), ran.size(), exam.title()),
                Message.of("hold.check-tests"));
        return low.size() < NEARLY_ALL * ran.size()
                ? Map.of()
                : low.stream().collect(Collectors.toMap(i -> i, i -> hold));
    }

    private Map<Integer, Hold> emptyAnswer() {
        Set<String> empty = testsByAnswer.getOrDefault("", Set.of());
        Set<String> passedByAny = ran.stream()
                .flatMap(i -> passed(assessments.get(i).judgement()))
                .collect(Collectors.toSet());
        if (empty.isEmpty() || 2 * empty.size() > exam.tests().size() || !Collections.disjoint(empty, passedByAny)) {
            return Map.of();
        }
        Message names = Messages.line(Messages.list(List.copyOf(empty)), 100);
        Hold hold = Hold.of(
                problem, Hold.Kind.TESTS, Message.of("hold.empty-answer", names), Message.of("hold.mend-answer"));
        Map<Integer, Hold> holds = new HashMap<>();
        for (int i : ran) {
            Judgement judgement = assessments.get(i).judgement();
            Set<String> passed = passed(judgement).collect(Collectors.toSet());
            BigDecimal before = percentIfPassing(judgement, passed);
            passed.addAll(empty);
            if (!WorkHolds.same(before, percentIfPassing(judgement, passed))) {
                holds.put(i, hold);
            }
        }
        return holds;
    }

    private boolean isAccepted(int program) {
        return assessments.get(program).judgement().verdict() == Verdict.AC;
    }

    private static Stream<String> passed(Judgement judgement) {
        return judgement.results().stream()
                .filter(result -> result.verdict() == Verdict.AC)
                .map(TestResult::test);
    }

    private BigDecimal percentIfPassing(Judgement model, Set<String> tests) {
        List<TestResult> results = exam.tests().stream()
                .map(test -> TestResult.notRun(test.name(), Verdict.WA, Messages.NONE))
                .map(failed -> tests.contains(failed.test()) ? failed.judged(Comparison.Outcome.ACCEPTED) : failed)
                .toList();
        return exam.score(new Judgement("", model.build(), results, results.size()))
                .orElseThrow()
                .exactPercent();
    }
}
