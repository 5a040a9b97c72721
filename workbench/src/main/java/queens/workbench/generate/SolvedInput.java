package queens.workbench.generate;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.suite.TestCase;

/** An input that may become a test, with its right answer. */
record SolvedInput(ProblemInput input, Content answer, int bytes) {
    static final Comparator<SolvedInput> SMALLEST_FIRST = Comparator.comparingInt(
                    (SolvedInput candidate) -> candidate.input.size())
            .thenComparingInt(SolvedInput::bytes);

    static SolvedInput of(ProblemInput input, ProblemDefinition problem) throws IOException {
        return new SolvedInput(input, problem.answer(input), input.content().read().length);
    }

    /** Each is named by its place in the list. */
    static List<TestCase> asTests(List<SolvedInput> candidates) {
        return IntStream.range(0, candidates.size())
                .mapToObj(
                        i -> new TestCase("" + i, false, candidates.get(i).input.content(), candidates.get(i).answer))
                .toList();
    }

    /** For the manifest: why it was chosen, and how it was made. */
    String purpose(String why) {
        return Stream.of(why, input.purpose()).filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
    }
}
