package queens.workbench.generate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import queens.generator.store.SuiteWriter;
import queens.problem.InputCheck;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.suite.LeftBehind;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.Session;

/** The tests that a new suite does not choose: those that it has from before, and those of --include. */
final class KeptTests {
    private KeptTests() {}

    static List<ProblemInput> inputs(SuiteWriter writer, ProblemDefinition problem) throws IOException {
        List<ProblemInput> inputs = new ArrayList<>();
        for (Map.Entry<String, Content> test : new TreeMap<>(writer.inputs()).entrySet()) {
            inputs.add(problem.readInput(test.getValue(), test.getKey()));
        }
        return inputs;
    }

    /** Adds those of another set's inputs that the suite lacks, with fresh answers. */
    static void include(Path tests, Session session, SuiteShape shape, SuiteWriter writer, Consumer<Message> warn)
            throws IOException {
        ProblemDefinition problem = session.problem();
        Set<ProblemInput> present = new HashSet<>(inputs(writer, problem));
        try (TestSet set = TestSet.open(tests, session.request().pick)) {
            LeftBehind.in(set, List.of()).forEach(warn);
            for (TestCase test : set.tests()) {
                InputCheck check = problem.validate(test.input().read(), test.name(), shape.bound());
                ProblemInput input = check.input()
                        .orElseThrow(
                                () -> new RequestException(Message.of("job.cannot-keep", set.title(), check.fault())));
                if (present.add(input)) {
                    writer.add(
                            new SuiteWriter.NewTest(
                                    "secret/",
                                    "included",
                                    "",
                                    input.size(),
                                    input.content(),
                                    problem.answer(input),
                                    "kept from existing tests"),
                            shape.digits());
                }
            }
        }
    }
}
