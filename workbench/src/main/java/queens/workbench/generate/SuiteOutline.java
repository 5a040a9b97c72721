package queens.workbench.generate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.generator.NewTest;
import queens.generator.SuiteRequest;
import queens.problem.ProblemDefinition;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
import queens.suite.parts.SizeGroup;
import queens.support.Message;
import queens.support.RequestException;

/** A new suite's settings: what was asked for, else what the suite that it replaces had, else the problem's usual ones. */
record SuiteOutline(long seed, Optional<Integer> count, Limits limits, List<SizeGroup> subtasks, int bound) {
    private static final int MAX_COUNT = 2000;

    static SuiteOutline of(GenerateOptions asked, ProblemDefinition problem, Optional<SuiteInfo> old)
            throws RequestException {
        List<SizeGroup> subtasks =
                asked.subtasks().isEmpty() && old.isPresent() ? old.get().groups() : asked.subtasks();
        int bound = subtasks.isEmpty()
                ? asked.bound()
                        .or(() -> old.map(SuiteInfo::bound))
                        .orElse(problem.scale().usualBound())
                : subtasks.get(subtasks.size() - 1).bound();
        if (asked.bound().isPresent() && asked.bound().get() != bound) {
            throw new RequestException(Message.of("job.bound-and-subtasks", bound));
        }
        return new SuiteOutline(
                asked.seed()
                        .or(() -> old.flatMap(settings -> settings.recorded("--seed")))
                        .orElse(SuiteRequest.DEFAULT_SEED),
                asked.count()
                        .or(() -> old.flatMap(settings -> settings.recorded("--count"))
                                .map(Long::intValue)),
                old.map(SuiteInfo::limits).orElse(problem.scale().usualLimits()),
                subtasks,
                bound);
    }

    void requireFeasible(ProblemDefinition problem) throws RequestException {
        for (SizeGroup group : groups()) {
            problem.scale().requireBound(group.bound(), problem.title());
        }
        int least = 1 + 2 * groups().size();
        if (count.filter(tests -> tests < least || tests > MAX_COUNT).isPresent()) {
            throw new RequestException(Message.of("job.out-of-range", "--count", least, MAX_COUNT, count.get()));
        }
    }

    /** A suite with no subtasks is one group. */
    List<SizeGroup> groups() {
        return subtasks.isEmpty() ? List.of(new SizeGroup(bound, 100)) : subtasks;
    }

    String folder(int group) {
        return subtasks.isEmpty() ? NewTest.SECRET : SizeGroup.folder(group);
    }

    /** {@code programs} has the keys for the setter's programs. */
    SuiteInfo settings(ProblemDefinition problem, Map<String, String> programs) {
        Map<String, String> keys = new HashMap<>(programs);
        if (!subtasks.isEmpty()) {
            keys.put("subtasks", SizeGroup.text(subtasks));
        }
        String command = "queens generate"
                + problem.id().map(id -> " --problem " + id).orElse("") + " --seed " + seed + " --max-n " + bound
                + count.map(tests -> " --count " + tests).orElse("");
        return new SuiteInfo(problem.id(), bound, limits, command, keys);
    }
}
