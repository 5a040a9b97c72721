package queens.workbench.generate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import queens.generator.NewTest;
import queens.generator.SuitePlan;
import queens.problem.InputCheck;
import queens.problem.InputSource;
import queens.problem.ProblemInput;
import queens.suite.parts.SizeGroup;
import queens.support.Message;
import queens.support.RequestException;

/** Plans a suite by drawing a pool from the problem's generators, and keeping the inputs that catch the most. */
final class PoolPlanner {
    private static final int USUAL_COUNT = 20;
    private static final int MOST_UNASKED = 30;
    private static final int SAMPLE_SIZE = 4;

    private final SuiteDraft draft;
    private final SuiteOutline outline;
    private final Opponents opponents;
    private final Set<Object> taken = new HashSet<>();
    private final List<SolvedInput> written = new ArrayList<>();

    PoolPlanner(SuiteDraft draft) throws IOException {
        this.draft = draft;
        this.outline = draft.outline;
        this.opponents = new Opponents(draft);
    }

    SuitePlan plan(DoubleConsumer progress) throws IOException {
        draft.inputs().forEach(input -> taken.add(input.shape()));
        List<SizeGroup> groups = outline.groups();
        Random seeds = new Random(outline.seed());
        for (int group = 0; group < groups.size(); group++) {
            double start = (double) group / groups.size();
            DoubleConsumer part = done -> progress.accept(start + done / groups.size());
            int least = group == 0 ? 1 : groups.get(group - 1).bound() + 1;
            List<List<SolvedInput>> pools = new ArrayList<>();
            for (InputSource generator : draft.problem.generators()) {
                pools.add(InputPool.draw(
                        draft.problem,
                        generator,
                        least,
                        groups.get(group).bound(),
                        outline.count().orElse(0),
                        seeds,
                        taken,
                        done -> part.accept(0.2
                                * (pools.size() + done)
                                / draft.problem.generators().size())));
            }
            List<SolvedInput> pool = new ArrayList<>(pools.stream()
                    .flatMap(List::stream)
                    .sorted(SolvedInput.SMALLEST_FIRST)
                    .toList());
            if (pool.size() < 2) {
                throw new RequestException(Message.of(
                        "job.too-few-inputs",
                        pool.size(),
                        least,
                        groups.get(group).bound()));
            }
            if (group == 0) {
                add(NewTest.SAMPLE, takeSample(pool), "sample in the statement");
            }
            int groupsLeft = groups.size() - group;
            int room = (outline.count().orElse(MOST_UNASKED) - written.size()) / groupsLeft;
            TestSelection selection = new TestSelection(pool);
            selection.keepSlowest(opponents.timeSolution(pool));
            // Each generator is there for a reason, which its largest input shows best.
            pools.stream()
                    .filter(own -> !own.isEmpty())
                    .map(own -> own.get(own.size() - 1))
                    .filter(pool::contains)
                    .forEach(largest -> selection.keep(largest, room));
            opponents.study(selection, pool, done -> part.accept(0.2 + 0.8 * done));
            selection.cover(room);
            selection.fill((outline.count().orElse(USUAL_COUNT) - written.size()) / groupsLeft);
            opponents.count(selection);
            for (SolvedInput test : selection.chosen().keySet().stream()
                    .sorted(SolvedInput.SMALLEST_FIRST)
                    .toList()) {
                requireValidIn(outline.folder(group), test.input());
                add(
                        outline.folder(group),
                        test,
                        requireNonNull(selection.chosen().get(test)));
            }
        }
        if (written.size() < outline.count().orElse(0)) {
            throw new RequestException(Message.of("job.too-few-inputs", written.size(), 1, outline.bound()));
        }
        return opponents.finish(written);
    }

    /** Small enough to follow by hand, and not the most trivial. */
    private static SolvedInput takeSample(List<SolvedInput> pool) {
        int last = IntStream.range(0, pool.size() - 1)
                .filter(i -> pool.get(i).input().size() <= SAMPLE_SIZE)
                .max()
                .orElse(0);
        return pool.remove(last);
    }

    /** Only now is the validator told the input's subtask. */
    private void requireValidIn(String folder, ProblemInput input) throws IOException {
        if (!outline.subtasks().isEmpty()) {
            InputCheck check = draft.problem.validate(input.content().read(), folder + "(" + input + ")", input.size());
            if (check.input().isEmpty()) {
                throw new RequestException(Message.of("problem.generated-invalid", check.fault()));
            }
        }
    }

    private void add(String place, SolvedInput test, String purpose) {
        draft.add(test.input(), test.answer(), place, test.purpose(purpose));
        written.add(test);
    }
}
