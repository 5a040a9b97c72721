package queens.workbench.export;

import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import queens.spec.Spec;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.Subtask;
import queens.workbench.export.score.Scoring;
import queens.workbench.verify.Inspection;

/** The flags that the input validators need. The ICPC's legacy format has one set for a folder, which every validator gets. */
final class ValidatorFlags {
    private static final String GROUP = "--group";

    private final ProblemParts parts;
    private final List<SetterProgram> validators;
    private final int specSubtasks;
    /** The subtasks under whose own flags all the tests that they take over are valid. */
    private final Set<String> confirmed = new HashSet<>();

    ValidatorFlags(ProblemParts parts, List<SetterProgram> validators, Optional<Spec> spec) {
        this.parts = parts;
        this.validators = validators;
        specSubtasks = spec.map(own -> own.subtasks().size()).orElse(0);
    }

    /** Validates each test that a suite's subtask takes over from another as if it were that subtask's own. */
    void confirm(Inspection suite) throws IOException {
        if (parts.groupFolders() == 0) {
            return;
        }
        for (Subtask subtask : Scoring.of(parts.subtasks(), List.of(), loss -> {})
                .withoutDependencies()
                .subtasks()) {
            Set<String> own = ownTests(subtask);
            String standIn = own.iterator().next();
            boolean valid = true;
            for (Inspection.Test test : suite.tests()) {
                if (valid && subtask.tests().containsKey(test.name()) && !own.contains(test.name())) {
                    valid = suite.problem()
                            .validate(test.input().content().read(), standIn, suite.bound())
                            .input()
                            .isPresent();
                }
            }
            if (valid) {
                confirmed.add(subtask.name());
            }
        }
    }

    /** The tests whose flags a subtask's folder must have. */
    Set<String> decidingTests(Subtask subtask) {
        return confirmed.contains(subtask.name())
                ? ownTests(subtask)
                : subtask.tests().keySet();
    }

    /** Empty if these tests, or their validators, need different flags. */
    Optional<String> sharedBy(Collection<String> tests) {
        Set<List<String>> all = new HashSet<>();
        for (String test : tests) {
            List<List<String>> setters = validators.stream()
                    .map(validator -> parts.validatorArguments(validator, test))
                    .toList();
            all.addAll(setters);
            // The spec's validator ignores every other flag.
            if (specSubtasks > 0
                    && (setters.stream().allMatch(List::isEmpty)
                            || setters.stream().anyMatch(flags -> flags.contains(GROUP)))) {
                int subtask = parts.specSubtaskOf(test).orElse(specSubtasks);
                all.add(subtask < specSubtasks ? List.of(GROUP, "" + (subtask + 1)) : List.of());
            }
        }
        return all.size() > 1
                ? Optional.empty()
                : Optional.of(String.join(" ", all.stream().findFirst().orElse(List.of())));
    }

    private Set<String> ownTests(Subtask subtask) {
        return parts.subtasks().stream()
                .filter(stated -> stated.name().equals(subtask.name()))
                .findFirst()
                .orElseThrow()
                .tests()
                .keySet();
    }
}
