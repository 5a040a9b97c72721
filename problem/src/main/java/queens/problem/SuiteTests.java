package queens.problem;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import queens.generator.Generator;
import queens.generator.NewTest;
import queens.generator.boards.BoardAnswers;
import queens.suite.Content;
import queens.suite.parts.SizeGroup;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.text.Excerpt;

/** Turns a problem's inputs into the tests of a suite. */
public final class SuiteTests {
    private SuiteTests() {}

    /** An input that a program fails, as a secret test. */
    public static NewTest hack(ProblemDefinition problem, ProblemInput input, Path program) throws IOException {
        String purpose = "found by hacking " + Excerpt.name(String.valueOf(program.getFileName()));
        // The oracle confirms a count before it is stored.
        Optional<Content> count = problem.boards()
                .flatMap(boards -> boards.counted()
                        .map(counted -> BoardAnswers.file(BoardAnswers.confirmed(
                                counted, boards.boardOf(input).orElseThrow()))));
        return of(
                input,
                count.isPresent() ? count.get() : problem.answer(input),
                placeOf(problem, input),
                NewTest.HACK,
                purpose);
    }

    /** Adds an input that a program fails to a suite, unless the suite has it, and returns the test's name. */
    public static String addHack(Path suite, ProblemDefinition problem, ProblemInput input, Path program)
            throws IOException {
        return Generator.addHack(
                suite,
                hack(problem, input, program),
                test -> problem.readInput(test.input(), test.name()).equals(input));
    }

    public static NewTest of(ProblemInput input, Content answer, String place, String family, String purpose) {
        // The size of a spec's recipe is not the input's n.
        return new NewTest(
                place,
                family,
                input.seed(),
                input.valueSize() > 0 ? 0 : input.size(),
                input.content(),
                answer,
                purpose);
    }

    /** The folder for a secret test: that of the first of a spec's subtasks that allows it, if there are any. */
    public static String placeOf(ProblemDefinition problem, ProblemInput input) throws IOException {
        int subtasks = problem.spec().map(spec -> spec.subtasks().size()).orElse(0);
        for (int group = 0; group < subtasks; group++) {
            if (problem.validate(input.content().read(), SizeGroup.folder(group) + "new", input.size())
                    .input()
                    .isPresent()) {
                return SizeGroup.folder(group);
            }
        }
        if (subtasks > 0) {
            throw new RequestException(Message.of("problem.in-no-subtask", input));
        }
        return NewTest.SECRET;
    }
}
