package queens.workbench.generate;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import queens.generator.NewTest;
import queens.generator.SuiteRequest;
import queens.problem.ProblemDefinition;
import queens.problem.custom.InputOrigin;
import queens.spec.Inputs;
import queens.spec.Spec;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
import queens.suite.parts.SizeGroup;
import queens.suite.parts.SpecGroup;
import queens.support.Message;
import queens.support.RequestException;

/** A new suite's settings: what was asked for, else what the suite that it replaces had, else the problem's usual ones. */
record SuiteOutline(
        long seed,
        Optional<Integer> count,
        Limits limits,
        List<SizeGroup> subtasks,
        int bound,
        Optional<Long> seconds) {
    private static final int MAX_COUNT = 2000;

    static SuiteOutline of(GenerateOptions asked, ProblemDefinition problem, Optional<SuiteInfo> old)
            throws RequestException {
        boolean hasSpec = problem.parts().spec().isPresent();
        if (hasSpec && (asked.bound().isPresent() || !asked.subtasks().isEmpty())) {
            throw new RequestException(Message.of("job.spec-has-bounds"));
        }
        List<SizeGroup> subtasks = asked.subtasks().isEmpty() && old.isPresent() && !hasSpec
                ? old.get().groups()
                : asked.subtasks();
        int bound = subtasks.isEmpty()
                ? asked.bound()
                        .or(() -> old.map(SuiteInfo::bound).filter(any -> !hasSpec))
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
                asked.limits()
                        .over(old.map(SuiteInfo::limits).orElse(problem.scale().usualLimits())),
                subtasks,
                bound,
                asked.time()
                        .map(time -> Math.max(1, time.toSeconds()))
                        .or(() -> old.flatMap(settings -> settings.recorded("--time"))));
    }

    void requireFeasible(ProblemDefinition problem) throws IOException {
        for (SizeGroup group : groups()) {
            problem.scale().requireBound(group.bound(), problem.title());
        }
        int least = 1
                + 2
                        * Math.max(
                                groups().size(),
                                problem.spec()
                                        .map(spec -> spec.subtasks().size())
                                        .orElse(0));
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
    SuiteInfo settings(ProblemDefinition problem, Map<String, String> programs) throws IOException {
        Map<String, String> keys = new HashMap<>(programs);
        keys.keySet().removeAll(List.of("subtasks", "spec_subtasks"));
        if (problem.bundle().isEmpty()) {
            keys.put(InputOrigin.KEY, InputOrigin.digest(problem.parts()));
        }
        problem.spec()
                .map(SuiteOutline::groupsOf)
                .filter(groups -> !groups.isEmpty())
                .ifPresent(groups -> keys.put("spec_subtasks", SpecGroup.text(groups)));
        if (!subtasks.isEmpty()) {
            keys.put("subtasks", SizeGroup.text(subtasks));
        }
        String command = "queens generate"
                + problem.id().map(id -> " --problem " + id).orElse("") + " --seed " + seed
                + (problem.spec().isPresent() ? "" : " --max-n " + bound)
                + count.map(tests -> " --count " + tests).orElse("")
                + seconds.map(budget -> " --time " + budget).orElse("");
        return new SuiteInfo(problem.id(), bound, limits, command, keys);
    }

    static List<SpecGroup> groupsOf(Spec spec) {
        List<Inputs> all = spec.subtasks();
        return IntStream.range(0, all.size())
                .mapToObj(group -> new SpecGroup(
                        spec.text.subtasks().get(group).points(),
                        IntStream.rangeClosed(1, group)
                                .filter(earlier -> all.get(earlier - 1).areAmong(all.get(group)))
                                .boxed()
                                .toList()))
                .toList();
    }
}
