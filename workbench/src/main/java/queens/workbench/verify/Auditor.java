package queens.workbench.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import queens.board.Board;
import queens.board.Input;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.generator.Generator;
import queens.solver.mistakes.Mistake;
import queens.suite.Content;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.files.Names;
import queens.workbench.check.Conditions;

/** Audits a suite, ours or anyone's. */
public final class Auditor {
    /** An accepted program should have at least twice the time that it needs. */
    private static final double TIGHT_SHARE = 0.5;

    private Auditor() {}

    /**
     * Audits the set. Examples are judged against the recomputed answers.
     *
     * @param judge needed only if the set has {@link Examples}
     * @param progress gets the fraction of their tests that is done
     */
    public static Audit audit(TestSet set, Inspection inspection, Optional<Judge> judge, DoubleConsumer progress)
            throws IOException {
        List<String> faults = new ArrayList<>(inspection.faults());
        List<String> warnings = new ArrayList<>(inspection.warnings());
        List<Audit.Example> examples = new ArrayList<>();
        List<TestCase> tests = inspection.tests().stream()
                .map(test -> new TestCase(
                        test.name(), false, Content.of(test.input().canonicalText()), Content.of("" + test.answer())))
                .toList();
        List<Judgement> judgements = judge.isEmpty() || tests.isEmpty()
                ? List.of()
                : judge.get().judgeAll(Examples.of(set), tests, set.limits(), false, progress);
        for (Judgement judgement : judgements) {
            String folder = Names.parts(judgement.submission()).get(0);
            Optional<Boolean> asNamed = Examples.isAsNamed(folder, judgement);
            double share = judgement
                    .build()
                    .language()
                    .map(language -> (double) judgement.maxCpu().toNanos()
                            / language.timeLimit(set.limits()).toNanos())
                    .orElse(0.0);
            examples.add(new Audit.Example(folder, judgement, asNamed.orElse(true), share));
            String what = "submissions/" + judgement.submission();
            if (judgement.verdict() == Verdict.JE) {
                warnings.add(what + " could not be judged: " + outcome(judgement));
            } else if (asNamed.isEmpty()) {
                warnings.add(what + " is in a folder that names no verdict; it got " + judgement.verdict());
            } else if (!asNamed.get()) {
                faults.add(what + " does not get the verdict that its folder names: " + outcome(judgement));
            } else if (judgement.verdict() == Verdict.AC && share > TIGHT_SHARE) {
                warnings.add(what + " uses " + Math.round(100 * share)
                        + "% of its time limit, and may fail on a slower judge");
            }
        }
        return new Audit(
                set.label(),
                inspection.problem(),
                inspection.maxSize(),
                set.limits(),
                inspection.tests(),
                matrix(inspection),
                List.copyOf(examples),
                judge.map(used -> Conditions.of(used, set.limits(), false)),
                List.copyOf(faults),
                List.copyOf(warnings));
    }

    private static String outcome(Judgement judgement) {
        Map<Verdict, TestResult> firsts = new LinkedHashMap<>();
        judgement.results().stream()
                .filter(result -> result.verdict() != Verdict.AC)
                .forEach(result -> firsts.putIfAbsent(result.verdict(), result));
        return firsts.isEmpty()
                ? (judgement.verdict() + " " + judgement.build().message()).strip()
                : firsts.values().stream()
                        .map(result -> result.verdict() + " on " + result.test() + " (" + result.reason() + ")")
                        .collect(Collectors.joining(", "));
    }

    private static List<Audit.Row> matrix(Inspection inspection) {
        List<Audit.Row> rows = Mistake.catalogue(inspection.problem()).parallelStream()
                .map(mistake -> new Audit.Row(
                        mistake,
                        inspection.tests().stream()
                                .map(test -> mark(mistake, test))
                                .toList(),
                        Optional.empty()))
                .toList();
        Map<Mistake, Board> remedies = Generator.catchingBoards(
                inspection.problem(),
                rows.stream()
                        .filter(row -> row.catches() == 0)
                        .map(Audit.Row::mistake)
                        .toList(),
                inspection.maxSize());
        return rows.stream()
                .map(row -> new Audit.Row(
                        row.mistake(),
                        row.marks(),
                        Optional.ofNullable(remedies.get(row.mistake()))
                                .map(board -> Input.of(inspection.problem(), board))))
                .toList();
    }

    private static Audit.Mark mark(Mistake mistake, Audit.Test test) {
        OptionalLong answer = mistake.answer(test.input().board());
        return answer.isEmpty()
                ? Audit.Mark.UNKNOWN
                : answer.getAsLong() == test.answer() ? Audit.Mark.MISSED : Audit.Mark.CAUGHT;
    }
}
