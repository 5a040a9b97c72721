package queens.workbench.verify;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.catalogue.Problems;
import queens.problem.queens.BoardInput;
import queens.suite.Content;
import queens.suite.Count;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.cache.Sha256;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.support.text.TestText;

/**
 * A set's inputs validated and their answers checked, with everything that is wrong with them. Without a solution the
 * answer files stand. {@link Inspection} is the API's view of this.
 *
 * @param bound the one that was asked for or that the suite states; else the usual one, or the largest n if above it
 * @param tests those whose inputs are valid
 */
public record InspectedSuite(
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
            String text = Excerpt.line(TestText.ofFile(start(bytes)), SHOWN);
            return new Test(
                    name,
                    input,
                    answer,
                    text,
                    text.length() < SHOWN && bytes.length <= DECODED_BYTES ? text : Sha256.of(bytes),
                    purpose);
        }

        /** Ends at an ASCII byte, since half a character would hide the encoding. */
        private static byte[] start(byte[] bytes) {
            int end = Math.min(bytes.length, DECODED_BYTES);
            while (end < bytes.length && bytes[end - 1] < 0) {
                end++;
            }
            return Arrays.copyOf(bytes, end);
        }

        static Test of(Audit.Test test) {
            return new Test(
                    test.name(),
                    new BoardInput(test.input()),
                    Content.of(test.answer() + "\n"),
                    "" + test.answer(),
                    "" + test.answer(),
                    test.purpose());
        }

        Audit.Test inApi() {
            return new Audit.Test(
                    name, input.inApi().orElseThrow(), Count.in(answerText).orElseThrow(), purpose);
        }
    }

    public static InspectedSuite of(TestSet set, ProblemDefinition problem, Optional<Integer> askedBound)
            throws IOException {
        return of(set, problem, askedBound, fraction -> {});
    }

    public static InspectedSuite of(
            TestSet set, ProblemDefinition problem, Optional<Integer> askedBound, DoubleConsumer progress)
            throws IOException {
        return new SuiteInspector(set, problem, askedBound).inspect(progress);
    }

    public static InspectedSuite of(Inspection inspection) {
        return new InspectedSuite(
                Problems.of(inspection.problem()),
                inspection.maxSize(),
                inspection.tests().stream().map(Test::of).toList(),
                Messages.behind(inspection.faults()),
                Messages.behind(inspection.warnings()));
    }

    Inspection inApi() {
        return new Inspection(
                problem.inApi().orElseThrow(),
                bound,
                tests.stream().map(Test::inApi).toList(),
                Messages.inEnglish(faults),
                Messages.inEnglish(warnings));
    }
}
