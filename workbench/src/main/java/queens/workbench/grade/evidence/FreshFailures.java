package queens.workbench.grade.evidence;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.suite.TestCase;
import queens.workbench.Exam;
import queens.workbench.check.Check;

/**
 * Finds, for each program that fails only secret tests, a small input that its student may see. The whole class gets the
 * same few inputs, the smallest first, and the same again in a regrade, so the runs are remembered.
 */
public final class FreshFailures {
    private static final List<Integer> SIZES = List.of(1, 2, 3, 4, 5, 6, 8);
    private static final int FOR_EACH_SIZE = 3;

    /** A built-in problem's inputs cost next to nothing, so more are drawn, and those with different answers are kept. */
    private static final int DRAWN = 36;

    private static final int MOST_BYTES = 1000;

    /** A test that is longer than this is no small input, however it is spaced. */
    private static final int MOST_BYTES_COMPARED = 64 * MOST_BYTES;

    private final Judge judge;
    private final Check check;
    private final Exam exam;
    private final ProblemDefinition problem;

    /** The tokens and the shapes of the tests, and of what has been drawn. */
    private final Set<Object> known = new HashSet<>();

    private record Drawn(ProblemInput input, Content answer) {}

    public FreshFailures(Judge judge, Check check) {
        this.judge = judge;
        this.check = check;
        this.exam = check.exam();
        this.problem = exam.problem();
    }

    /** By the program's position. A program that fails none of the inputs is left out. */
    public Map<Integer, FreshFailure> in() throws IOException {
        List<Integer> waiting =
                new ArrayList<>(IntStream.range(0, check.entrants().size())
                        .filter(i -> needsOne(check.assessments().get(i).judgement()))
                        .boxed()
                        .toList());
        Map<Integer, FreshFailure> found = new HashMap<>();
        if (waiting.isEmpty() || problem.inputs().isEmpty() || problem.answers().isEmpty()) {
            return found;
        }
        for (TestCase test : exam.tests()) {
            ProblemInput input = exam.input(test.name());
            byte[] bytes = test.input().withoutEditorMarks();
            if (bytes.length <= MOST_BYTES_COMPARED) {
                isNew(input, bytes);
            }
        }
        // Students see these inputs, so they must not be the ones that catch a table of answers.
        Random seeds = new Random(DigestUtils.sha256Hex(("shown " + judge.secretSeed()).getBytes(ISO_8859_1))
                .hashCode());
        int top = FreshInputs.largestSize(exam);
        for (int size :
                SIZES.stream().map(size -> Math.min(size, top)).distinct().toList()) {
            if (!waiting.isEmpty()) {
                tryAll(draw(size, seeds), waiting, found);
            }
        }
        return found;
    }

    /** A failed sample is on the page already, and a small input says nothing of a program that is only too slow. */
    private boolean needsOne(Judgement judgement) {
        List<TestResult> failed = judgement.results().stream()
                .filter(test -> test.verdict() != Verdict.AC)
                .toList();
        return judgement.verdict() != Verdict.JE
                && failed.stream().noneMatch(test -> check.exam().isSample(test.test()))
                && (failed.stream().anyMatch(test -> test.verdict() != Verdict.TLE)
                        || (!failed.isEmpty() && judgement.passed() == 0));
    }

    private void tryAll(List<Drawn> drawn, List<Integer> waiting, Map<Integer, FreshFailure> found) throws IOException {
        List<TestCase> tests = IntStream.range(0, drawn.size())
                .mapToObj(i -> new TestCase(
                        "" + i,
                        false,
                        drawn.get(i).input().content(),
                        drawn.get(i).answer()))
                .toList();
        Map<Integer, TestResult> failures = FreshInputs.firstFailures(judge, check, waiting, tests);
        waiting.removeIf(failures::containsKey);
        failures.forEach((program, failed) -> {
            if (failed.verdict() != Verdict.JE) {
                found.put(
                        program,
                        new FreshFailure(
                                drawn.get(Integer.parseInt(failed.test())).input(), failed));
            }
        });
    }

    private List<Drawn> draw(int size, Random seeds) throws IOException {
        List<Drawn> different = new ArrayList<>();
        List<Drawn> others = new ArrayList<>();
        Set<String> answers = new HashSet<>();
        try {
            Iterator<ProblemInput> inputs = problem.requireInputs()
                    .draw(size, problem.bundle().isPresent() ? DRAWN : FOR_EACH_SIZE, seeds)
                    .iterator();
            while (different.size() < FOR_EACH_SIZE && inputs.hasNext()) {
                ProblemInput input = inputs.next();
                byte[] bytes = input.content().read();
                if (bytes.length <= MOST_BYTES && isShownWhole(input, bytes) && isNew(input, bytes)) {
                    Content answer = problem.answer(input);
                    (answers.add(DigestUtils.sha256Hex(answer.read())) ? different : others)
                            .add(new Drawn(input, answer));
                }
            }
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
        different.addAll(others);
        return different.subList(0, Math.min(different.size(), FOR_EACH_SIZE));
    }

    /** A test with other white space, or a board's mirror image, would give that test away too. */
    private boolean isNew(ProblemInput input, byte[] bytes) {
        boolean newTokens = known.add(tokens(bytes));
        boolean newShape = known.add(input.shape());
        return newTokens && newShape;
    }

    /** A student cannot try an input that the page has cut. */
    private static boolean isShownWhole(ProblemInput input, byte[] bytes) {
        return tokens(input.text().getBytes(UTF_8)).equals(tokens(bytes));
    }

    private static String tokens(byte[] bytes) {
        return new String(bytes, ISO_8859_1).strip().replaceAll("\\s++", " ");
    }
}
