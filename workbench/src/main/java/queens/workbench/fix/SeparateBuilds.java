package queens.workbench.fix;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import queens.board.Notation.Case;
import queens.checker.BuildVariant;
import queens.checker.Program;
import queens.checker.Verdict;
import queens.checker.compare.Comparison.Outcome;
import queens.workbench.source.Edit;

/** Builds each edited program by itself: the slow way, for programs that the other filters cannot take. */
record SeparateBuilds(SourceToFix subject) implements EditFilter {
    @Override
    public int batchSize() {
        return 1;
    }

    @Override
    public Outcome run(List<Edit> edits, List<Case> cases) throws IOException {
        Map<Edit, Program> built = new LinkedHashMap<>();
        List<Edit> notBuilt = new ArrayList<>();
        for (Edit edit : edits) {
            Program program = subject.judge().build(subject.with(edit), BuildVariant.QUICK);
            if (program.build().verdict() == Verdict.AC) {
                built.put(edit, program);
            } else {
                notBuilt.add(edit);
            }
        }
        return new Outcome(
                EditFilter.reached(
                        List.copyOf(built.keySet()),
                        cases,
                        subject.hasTime(),
                        (edit, input, limits) -> subject.run(requireNonNull(built.get(edit)), input, limits)),
                cases.size(),
                notBuilt);
    }
}
