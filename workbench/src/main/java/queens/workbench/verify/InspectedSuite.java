package queens.workbench.verify;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.catalogue.Problems;
import queens.problem.queens.BoardInput;
import queens.suite.Content;
import queens.suite.Count;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/**
 * A set's inputs validated and their answers recomputed, with everything that is wrong with them. {@link Inspection}
 * is the API's view of this.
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
     * @param purpose the manifest's, if there is one
     */
    public record Test(String name, ProblemInput input, Content answer, String answerText, String purpose) {
        public static Test of(String name, ProblemInput input, Content answer, String purpose) throws IOException {
            return new Test(name, input, answer, Excerpt.line(answer.text(), 100), purpose);
        }

        static Test of(Audit.Test test) {
            return new Test(
                    test.name(),
                    new BoardInput(test.input()),
                    Content.of(test.answer() + "\n"),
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
        return new SuiteInspector(set, problem, askedBound).inspect();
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
