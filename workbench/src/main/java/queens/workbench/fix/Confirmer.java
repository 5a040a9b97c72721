package queens.workbench.fix;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import queens.checker.Judgement;
import queens.checker.Verdict;
import queens.suite.TestCase;
import queens.workbench.fix.edits.Patch;
import queens.workbench.fix.edits.Suspects;
import queens.workbench.source.Edit;

/** Decides whether patches that have passed a filter really mend the program. */
final class Confirmer {
    private final SourceToFix subject;
    private final FixSearch.Task task;
    private final TrialInputs trials;

    Confirmer(SourceToFix subject, FixSearch.Task task, TrialInputs trials) {
        this.subject = subject;
        this.task = task;
        this.trials = trials;
    }

    /** It is built and judged as a submission would be, on all that the filter has not seen it pass. */
    boolean passes(Patch patch, EditFilter filter) throws IOException {
        Edit edit = patch.asEdit(subject.code().text);
        List<TestCase> tests = new ArrayList<>(trials.judged);
        if (filter.sparesStarts()) {
            int passed =
                    filter.runAll(List.of(edit), trials.screening()).reached().getOrDefault(edit, 0);
            tests.addAll(0, trials.screened.subList(passed, trials.screened.size()));
        } else {
            tests.addAll(trials.screened);
        }
        Judgement judgement = subject.judge()
                .judgeAll(
                        List.of(subject.with(edit)),
                        tests,
                        task.limits(),
                        task.problem().comparison(),
                        true,
                        done -> {})
                .get(0);
        if (judgement.verdict() != Verdict.AC && !judgement.results().isEmpty()) {
            // What caught one near miss is likely to catch the next.
            TestCase telling = tests.get(judgement.results().size() - 1);
            if (trials.judged.remove(telling) || trials.screened.remove(telling)) {
                trials.judged.add(0, telling);
            }
        }
        return judgement.verdict() == Verdict.AC;
    }

    /**
     * A patch that passes, without the edits that it does not need. The returns go all together or not at all, since C++
     * that lacks one of them may pass only by luck.
     */
    Patch trimmed(Patch patch, Suspects suspects, EditFilter filter) throws IOException {
        List<List<Edit>> parts = new ArrayList<>();
        parts.add(patch.edits().stream().filter(suspects::isReturn).toList());
        patch.edits().stream().filter(edit -> !suspects.isReturn(edit)).forEach(edit -> parts.add(List.of(edit)));
        Patch needed = patch;
        for (List<Edit> part : parts) {
            Patch fewer = needed.without(part);
            if (!part.isEmpty() && !fewer.edits().isEmpty() && passes(fewer, filter)) {
                needed = fewer;
            }
        }
        return needed;
    }
}
