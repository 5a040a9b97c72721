package queens.workbench.verify;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.support.text.TestText;

/**
 * A set's inputs validated and their answers checked, with everything that is wrong with them. Without a solution the
 * answer files stand.
 *
 * @param bound the one that was asked for or that the suite states; else the usual one, or the largest n if above it
 * @param tests those whose inputs are valid
 */
public record Inspection(
        ProblemDefinition problem, int bound, List<Test> tests, List<Message> faults, List<Message> warnings) {
    /**
     * A test with its right answer.
     *
     * @param answerText that answer's start, safe to show
     * @param answerKey the same for two tests that have the same answer
     * @param purpose the manifest's, if there is one
     */
    public record Test(
            String name, ProblemInput input, Content answer, String answerText, String answerKey, String purpose) {
        private static final int SHOWN = 100;
        private static final int DECODED_BYTES = 4096;

        public static Test of(String name, ProblemInput input, Content answer, String purpose) throws IOException {
            byte[] bytes = answer.withoutEditorMarks();
            String text = Excerpt.line(TestText.of(bytes, 0, bytes.length, DECODED_BYTES), SHOWN);
            return new Test(
                    name,
                    input,
                    answer,
                    text,
                    text.length() < SHOWN && bytes.length <= DECODED_BYTES ? text : DigestUtils.sha256Hex(bytes),
                    purpose);
        }
    }

    public static Inspection of(TestSet set, ProblemDefinition problem, Optional<Integer> askedBound)
            throws IOException {
        return of(set, problem, askedBound, fraction -> {});
    }

    public static Inspection of(
            TestSet set, ProblemDefinition problem, Optional<Integer> askedBound, DoubleConsumer progress)
            throws IOException {
        return new SuiteInspector(set, problem, askedBound).inspect(progress);
    }

    /** The valid tests of the set, with their checked answers. */
    List<TestCase> cases(TestSet set) {
        Set<String> samples = set.tests().stream()
                .filter(TestCase::sample)
                .map(TestCase::name)
                .collect(Collectors.toSet());
        return tests.stream()
                .map(test -> new TestCase(
                        test.name(), samples.contains(test.name()), test.input().content(), test.answer()))
                .toList();
    }

    static List<TestCase> smallestFirst(List<TestCase> tests) throws IOException {
        Map<String, Integer> lengths = new HashMap<>();
        for (TestCase test : tests) {
            lengths.put(test.name(), test.input().read().length);
        }
        return tests.stream()
                .sorted(Comparator.comparing(test -> lengths.getOrDefault(test.name(), 0)))
                .toList();
    }
}
