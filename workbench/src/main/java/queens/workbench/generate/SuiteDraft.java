package queens.workbench.generate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import queens.generator.ExistingSuite;
import queens.generator.NewTest;
import queens.generator.SuitePlan;
import queens.problem.InputCheck;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.SuiteTests;
import queens.suite.Content;
import queens.suite.LeftBehind;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.ProblemParts;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.workbench.Session;

/** A plan that is being made a subtask at a time: the tests so far, and the setter's files that go with them. */
final class SuiteDraft {
    final Session session;
    final ProblemDefinition problem;
    final GenerateOptions options;
    final Consumer<Message> warn;
    final ExistingSuite existing;
    final SuiteOutline outline;
    final SuitePrograms programs;
    private final List<ProblemInput> inputs = new ArrayList<>();
    private final List<NewTest> tests = new ArrayList<>();

    SuiteDraft(ProblemPlanner planner, ExistingSuite existing, SuiteOutline outline) throws IOException {
        this.session = planner.session();
        // Validators are told the new suite's groups, not the old one's.
        ProblemParts.Builder parts = session.problem().parts().toBuilder();
        parts.groupFolders = session.problem()
                .spec()
                .map(spec -> spec.subtasks().size())
                .orElse(outline.subtasks().size());
        this.problem = session.problem().with(parts.build(), session.tools());
        this.options = planner.options();
        this.warn = planner.warn();
        this.existing = existing;
        this.outline = outline;
        this.programs = new SuitePrograms(warn);
        outline.requireFeasible(problem);
        for (ExistingSuite.StoredTest test : existing.kept()) {
            inputs.add(
                    problem.spec().isPresent()
                            ? kept(test.input(), test.name(), existing.folder())
                            : problem.readInput(test.input(), test.name()));
        }
    }

    /** Those of the tests that the suite keeps, and of the ones added so far. */
    List<ProblemInput> inputs() {
        return List.copyOf(inputs);
    }

    int added() {
        return tests.size();
    }

    void add(ProblemInput input, Content answer, String place, String purpose) {
        inputs.add(input);
        tests.add(SuiteTests.of(input, answer, place, NewTest.GENERATED, purpose));
    }

    /** Adds the tests to include and the setter's programs. */
    SuitePlan finish(Message title, Message strength) throws IOException {
        if (options.include().isPresent()) {
            include(options.include().get());
        }
        Map<String, String> parts = programs.copy(
                session.request(), existing.settings().map(SuiteInfo::parts).orElse(Map.of()));
        return new SuitePlan(
                outline.settings(problem, parts),
                tests,
                outline.count().orElse(0),
                programs.files(),
                new SuitePlan.Summary(title, outline.seed(), strength, List.of()));
    }

    /** Adds those of another set's inputs that the suite lacks, with fresh answers. */
    private void include(Path path) throws IOException {
        Set<ProblemInput> present = new HashSet<>(inputs);
        try (TestSet set = TestSet.open(path, session.request().pick())) {
            LeftBehind.in(set, List.of()).forEach(warn);
            for (TestCase test : set.tests()) {
                // Its folder is another suite's, and says nothing of its subtask here.
                ProblemInput input = kept(
                        test.input(),
                        problem.parts().groupFolders() > 0 ? Names.fileName(test.name()) : test.name(),
                        set.title());
                if (present.add(input)) {
                    tests.add(SuiteTests.of(
                            input,
                            problem.answer(input),
                            SuiteTests.placeOf(problem, input),
                            NewTest.INCLUDED,
                            NewTest.WHY_INCLUDED));
                }
            }
        }
    }

    private ProblemInput kept(Content saved, String name, Object from) throws IOException {
        InputCheck check = problem.validate(saved.read(), name, outline.bound());
        return check.input()
                .orElseThrow(() -> new RequestException(Message.of("job.cannot-keep", from, check.fault())));
    }
}
