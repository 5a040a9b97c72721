package queens.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.problem.catalogue.Problems;
import queens.suite.Content;
import queens.suite.Limits;

class QuickAnswersTest {
    private final List<ProblemInput> asked = new ArrayList<>();

    /** The default problem, with a solver that notes what it is asked. */
    private ProblemDefinition counting() {
        Answers solver = input -> {
            asked.add(input);
            return Content.of("7");
        };
        return (ProblemDefinition) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ProblemDefinition.class},
                (self, method, arguments) -> method.isDefault()
                        ? InvocationHandler.invokeDefault(self, method, arguments)
                        : Optional.of(solver));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 6})
    void theSolutionIsAskedOnceForEachInput(int size) throws IOException {
        ProblemInput input = Problems.DEFAULT
                .requireInputs()
                .draw(size, 1, new Random(1))
                .findFirst()
                .orElseThrow();
        QuickAnswers answers = new QuickAnswers(counting(), Limits.DEFAULT);

        assertThat(answers.of(input)).isPresent();
        assertThat(answers.within(input, Limits.DEFAULT)).isPresent();
        assertThat(answers.require(input.inMemory()).testText()).isEqualTo("7");
        assertThat(answers.of(input)).isPresent();
        assertThat(asked).containsExactly(input);
    }
}
