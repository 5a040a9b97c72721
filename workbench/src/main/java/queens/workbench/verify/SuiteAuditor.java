package queens.workbench.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import queens.checker.Engine;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Verdict;
import queens.problem.ProblemInput;
import queens.problem.WrongProgram;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.workbench.check.Conditions;

/** Holds a suite's examples to their folders, and its tests to the known mistakes. */
public final class SuiteAuditor {
    /** An accepted program should have at least twice the time that it needs. */
    private static final double TIGHT_SHARE = 0.5;

    private final TestSet set;
    private final InspectedSuite suite;
    private final List<Message> faults;
    private final List<Message> warnings;

    public SuiteAuditor(TestSet set, InspectedSuite suite) {
        this.set = set;
        this.suite = suite;
        this.faults = new ArrayList<>(suite.faults());
        this.warnings = new ArrayList<>(suite.warnings());
    }

    /** The judge is needed only if the set has {@link Examples}. They are judged against the recomputed answers. */
    public SuiteAudit audit(Optional<Judge> judge, DoubleConsumer progress) throws IOException {
        List<TestCase> tests = suite.tests().stream()
                .map(test -> new TestCase(test.name(), false, test.input().content(), test.answer()))
                .toList();
        List<Judgement> judgements = judge.isEmpty() || tests.isEmpty()
                ? List.of()
                : Engine.of(judge.get())
                        .judgeAll(
                                Examples.of(set),
                                tests,
                                set.limits(),
                                suite.problem().comparison(),
                                false,
                                progress);
        List<Audit.Example> examples =
                judgements.stream().map(this::holdToFolder).toList();
        return new SuiteAudit(
                set.title(),
                suite.problem(),
                suite.bound(),
                set.limits(),
                suite.tests(),
                matrix(),
                examples,
                judge.map(used -> Conditions.of(used, set.limits(), false)),
                List.copyOf(faults),
                List.copyOf(warnings));
    }

    private Audit.Example holdToFolder(Judgement judgement) {
        String folder = Names.parts(judgement.submission()).get(0);
        Optional<Boolean> asNamed = Examples.isAsNamed(folder, judgement);
        double share = judgement
                .build()
                .language()
                .map(language -> (double) judgement.maxCpu().toNanos()
                        / language.timeLimit(set.limits()).toNanos())
                .orElse(0.0);
        String what = "submissions/" + judgement.submission();
        if (judgement.verdict() == Verdict.JE) {
            warnings.add(Message.of("verify.example-unjudged", what, outcome(judgement)));
        } else if (asNamed.isEmpty()) {
            warnings.add(Message.of("verify.example-unnamed", what, judgement.verdict()));
        } else if (!asNamed.get()) {
            faults.add(Message.of("verify.example-differs", what, outcome(judgement)));
        } else if (judgement.verdict() == Verdict.AC && share > TIGHT_SHARE) {
            warnings.add(Message.of("verify.example-tight", what, Math.round(100 * share)));
        }
        return new Audit.Example(folder, judgement, asNamed.orElse(true), share);
    }

    private static Message outcome(Judgement judgement) {
        Map<Verdict, Message> firsts = new LinkedHashMap<>();
        judgement.results().stream()
                .filter(result -> result.verdict() != Verdict.AC)
                .forEach(result -> firsts.putIfAbsent(
                        result.verdict(),
                        Message.of("verify.verdict-on", result.verdict(), result.test(), result.why())));
        return firsts.isEmpty()
                ? Messages.join(
                        Messages.text(" "),
                        List.of(judgement.verdict().name(), judgement.build().why()))
                : Messages.list(List.copyOf(firsts.values()));
    }

    private List<SuiteAudit.Row> matrix() {
        List<SuiteAudit.Row> rows = suite.problem().wrongPrograms().parallelStream()
                .map(mistake -> new SuiteAudit.Row(
                        mistake,
                        suite.tests().stream().map(test -> mark(mistake, test)).toList(),
                        Optional.empty()))
                .toList();
        Map<WrongProgram, ProblemInput> remedies = suite.problem()
                .catchingInputs(
                        rows.stream()
                                .filter(row -> row.catches() == 0)
                                .map(SuiteAudit.Row::mistake)
                                .toList(),
                        suite.bound());
        return rows.stream()
                .map(row -> new SuiteAudit.Row(
                        row.mistake(), row.marks(), Optional.ofNullable(remedies.get(row.mistake()))))
                .toList();
    }

    private static Audit.Mark mark(WrongProgram mistake, InspectedSuite.Test test) {
        return mistake.output(test.input())
                .map(output -> output.equals(test.answerText()) ? Audit.Mark.MISSED : Audit.Mark.CAUGHT)
                .orElse(Audit.Mark.UNKNOWN);
    }
}
