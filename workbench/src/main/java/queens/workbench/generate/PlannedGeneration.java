package queens.workbench.generate;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import queens.generator.store.SuiteWriter;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.SuitePlanner;
import queens.suite.SuiteInfo;
import queens.suite.parts.SizeGroup;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.workbench.Session;

/** Writes a built-in problem's suite as its definition plans it, a group at a time. */
final class PlannedGeneration {
    private PlannedGeneration() {}

    static SuiteGeneration.Written write(
            SuiteGeneration asked,
            Session session,
            Optional<SuiteInfo> old,
            SuiteWriter writer,
            Consumer<Message> warn,
            DoubleConsumer progress)
            throws IOException {
        ProblemDefinition problem = session.problem();
        SuiteShape shape = SuiteShape.of(asked, problem, old);
        writer.dropGenerated();
        List<ProblemInput> taken = KeptTests.inputs(writer, problem);
        int largest = taken.stream().mapToInt(ProblemInput::size).max().orElse(0);
        if (largest > shape.bound()) {
            throw new RequestException(Message.of("job.kept-too-large", largest, shape.bound()));
        }
        int written = 0;
        List<SizeGroup> groups = shape.groups();
        for (int group = 0; group < groups.size(); group++) {
            int left = groups.size() - group;
            int done = written;
            List<SuitePlanner.PlannedTest> tests = problem.bundle()
                    .orElseThrow()
                    .planner()
                    .plan(
                            groups.get(group).bound(),
                            shape.count().map(count -> (count - done) / left),
                            shape.seed() + group,
                            taken);
            for (SuitePlanner.PlannedTest test : tests) {
                ProblemInput input = test.input();
                writer.add(
                        new SuiteWriter.NewTest(
                                test.sample() ? "sample/" : shape.folder(group),
                                SuiteWriter.GENERATED,
                                "",
                                input.size(),
                                input.content(),
                                problem.answer(input),
                                test.purpose()),
                        shape.digits());
                taken.add(input);
                written++;
                progress.accept((group + (double) (written - done) / tests.size()) / groups.size());
            }
        }
        if (asked.include().isPresent()) {
            KeptTests.include(asked.include().get(), session, shape, writer, warn);
        }
        writer.describe(shape.settings(
                problem,
                new SuitePrograms(writer, warn)
                        .copy(session.request(), old.map(SuiteInfo::parts).orElse(Map.of()))));
        return new SuiteGeneration.Written(
                problem.title(),
                writer.inputs().size(),
                writer.inputs().size() - written,
                shape.bound(),
                shape.seed(),
                Messages.NONE);
    }
}
