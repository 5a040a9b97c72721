package queens.problem.custom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import queens.checker.run.HelperResult;
import queens.problem.ProblemDefinition;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.TestRecipe;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.tasks.Parallel;

/** Makes the tests that a package leaves to its generators and its solution. */
public final class TestMaker {
    private TestMaker() {}

    public static void makeMissing(TestSet set, ProblemDefinition problem, SetterTools tools, DoubleConsumer progress)
            throws IOException {
        Map<String, TestRecipe> recipes = problem.parts().recipes();
        List<TestCase> missing = set.tests().stream()
                .filter(test -> recipes.containsKey(test.name()))
                .toList();
        for (TestCase made : Parallel.map(
                missing, test -> make(test, requireNonNull(recipes.get(test.name())), problem, tools), progress)) {
            set.supply(made);
        }
    }

    private static TestCase make(TestCase test, TestRecipe recipe, ProblemDefinition problem, SetterTools tools)
            throws IOException {
        Content input = test.input();
        Content answer = recipe.answer() == TestRecipe.Answer.WRITTEN_OR_EMPTY ? Content.of("") : test.answer();
        if (recipe.generator().isPresent()) {
            HelperResult run = tools.require(
                    recipe.generator().get(), List.of(), recipe.generatorInput().read(), Messages.text(test.name()));
            if (!recipe.keepsInput()) {
                input = tools.spool.keep(run.files().getOrDefault(TestRecipe.WRITTEN + ".in", run.output()));
            }
            byte[] written = run.files().get(TestRecipe.WRITTEN + ".ans");
            if (written != null
                    && (recipe.answer() == TestRecipe.Answer.FROM_SOLUTION
                            || recipe.answer() == TestRecipe.Answer.WRITTEN_OR_EMPTY)) {
                return new TestCase(test.name(), test.sample(), input, tools.spool.keep(written));
            }
            if (recipe.answer() == TestRecipe.Answer.FROM_GENERATORS_STANDARD_ERROR) {
                answer = wholeErrors(run, test);
            }
        }
        if (recipe.answer() == TestRecipe.Answer.FROM_SOLUTION) {
            answer = problem.answer(problem.readInput(input, test.name()));
        }
        return new TestCase(test.name(), test.sample(), input, answer);
    }

    /** Only the two ends of a long standard error are kept, and a cut answer would give wrong verdicts. */
    private static Content wholeErrors(HelperResult run, TestCase test) throws RequestException {
        if (run.errors().getBytes(UTF_8).length >= 32 << 10) {
            throw new RequestException(Message.of("problem.long-generated-answer", test.name()));
        }
        return Content.of(run.errors());
    }
}
