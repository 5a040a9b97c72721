package queens.workbench.generate;

import java.io.IOException;
import java.util.List;
import java.util.function.DoubleConsumer;
import queens.generator.NewTest;
import queens.generator.SuitePlan;
import queens.problem.ProblemInput;
import queens.problem.SuitePlanner;
import queens.suite.parts.SizeGroup;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

/** Plans a built-in problem's suite a subtask at a time, each to catch the mistakes in the problem's catalogue. */
final class CataloguePlanner {
    private CataloguePlanner() {}

    static SuitePlan plan(SuiteDraft draft, DoubleConsumer progress) throws IOException {
        SuiteOutline outline = draft.outline;
        int largest = draft.inputs().stream().mapToInt(ProblemInput::size).max().orElse(0);
        if (largest > outline.bound()) {
            throw new RequestException(Message.of("generator.kept-too-large", largest, outline.bound()));
        }
        SuitePlanner planner = draft.problem.bundle().orElseThrow().planner();
        List<SizeGroup> groups = outline.groups();
        for (int group = 0; group < groups.size(); group++) {
            int left = groups.size() - group;
            int before = draft.added();
            List<SuitePlanner.PlannedTest> tests = planner.plan(
                    groups.get(group).bound(),
                    outline.count().map(count -> (count - before) / left),
                    outline.seed() + group,
                    draft.inputs());
            for (SuitePlanner.PlannedTest test : tests) {
                String place = test.sample() ? NewTest.SAMPLE : outline.folder(group);
                draft.add(test.input(), draft.problem.answer(test.input()), place, test.purpose());
                progress.accept((group + (double) (draft.added() - before) / tests.size()) / groups.size());
            }
        }
        return draft.finish(draft.problem.title(), Messages.NONE);
    }
}
