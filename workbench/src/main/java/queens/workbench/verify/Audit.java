package queens.workbench.verify;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import queens.checker.Judgement;
import queens.checker.Verdict;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.WrongProgram;
import queens.suite.Limits;
import queens.suite.parts.Subtask;
import queens.support.Lists;
import queens.support.Message;
import queens.workbench.check.RunConditions;
import queens.workbench.score.Score;
import queens.workbench.verify.mutants.MutantResults;

/**
 * What an audit of a suite found.
 *
 * @param faults what makes the suite unfit, apart from surviving mistakes
 * @param warnings what is worth a look
 * @param examples the example submissions; if there are none, no judge was used and {@code conditions} is empty
 * @param probes how the validator and the checker did on damaged files
 * @param mutation present if mutants were asked for
 */
public record Audit(
        Message title,
        ProblemDefinition problem,
        int bound,
        Limits limits,
        List<Inspection.Test> tests,
        List<Row> matrix,
        List<Audit.Example> examples,
        Optional<RunConditions> conditions,
        List<Message> faults,
        List<Message> warnings,
        List<Message> probes,
        Optional<TimeAdvice> timeAdvice,
        Optional<MutantResults> mutation) {
    /**
     * A mistake against every test.
     *
     * @param remedy for a mistake that no test catches, an input within the bound that would
     */
    public record Row(WrongProgram mistake, List<Audit.Mark> marks, Optional<ProblemInput> remedy) {
        public int catches() {
            return Collections.frequency(marks, Audit.Mark.CAUGHT);
        }
    }

    /** What a test does to a mistake. */
    public enum Mark {
        CAUGHT,
        MISSED,
        /** The model passed its step budget or its largest n. */
        UNKNOWN
    }

    /**
     * An example submission.
     *
     * @param folder the folder that names its verdict, such as {@code wrong_answer}
     * @param timeShare its slowest test as a share of its time limit
     */
    public record Example(String folder, Judgement judgement, boolean asNamed, double timeShare) {}

    Audit with(MutantResults found) {
        return new Audit(
                title,
                problem,
                bound,
                limits,
                tests,
                matrix,
                examples,
                conditions,
                Lists.concat(faults, found.faults()),
                Lists.concat(warnings, found.warnings()),
                probes,
                timeAdvice,
                Optional.of(found));
    }

    /** Whether the problem tells an input's n. A setter's own problem does not. */
    public boolean knowsSizes() {
        return problem.boards().isPresent();
    }

    /** Empty unless the problem has subtasks and the example was judged on all their tests, which an invalid one prevents. */
    public Optional<Score> score(Audit.Example example) {
        List<Subtask> subtasks = problem.parts().subtasks();
        Set<String> valid = tests.stream().map(Inspection.Test::name).collect(Collectors.toSet());
        return subtasks.isEmpty()
                        || !subtasks.stream()
                                .allMatch(subtask ->
                                        valid.containsAll(subtask.tests().keySet()))
                ? Optional.empty()
                : Score.of(example.judgement(), subtasks);
    }

    /** The mutants that pass the tests although they are wrong. */
    public List<MutantResults.Outcome> survivingMutants() {
        return mutation.map(found -> found.withFate(MutantResults.Fate.SURVIVED))
                .orElse(List.of());
    }

    /** The mistakes that get through although an input within the bound would stop them. */
    public List<Row> survivors() {
        return matrix.stream().filter(row -> row.remedy().isPresent()).toList();
    }

    public boolean isSound() {
        return faults.isEmpty() && survivors().isEmpty() && survivingMutants().isEmpty();
    }

    /** The outcome in a word or two. */
    public Message standing() {
        return !isSound()
                ? Message.of("verify.not-sound")
                : isIncomplete() ? Message.of("verify.incomplete") : Message.of("verify.sound");
    }

    /** How many mistakes at least one test catches. */
    public long caught() {
        return matrix.stream().filter(row -> row.catches() > 0).count();
    }

    /** Whether some example could not be judged here. */
    public boolean isIncomplete() {
        return examples.stream().anyMatch(example -> example.judgement().verdict() == Verdict.JE);
    }

    /** The percentage of tests that the best constant output passes. */
    public int constantScore() {
        return percent(mostFrequentAnswer(tests));
    }

    /** The percentage that the best table of answers by n passes. */
    public int tableScore() {
        return percent(tests.stream()
                .collect(Collectors.groupingBy(test -> test.input().size()))
                .values()
                .stream()
                .mapToLong(Audit::mostFrequentAnswer)
                .sum());
    }

    /** The accepted example that comes closest to its time limit. */
    public Optional<Audit.Example> slowestAccepted() {
        return examples.stream()
                .filter(example -> example.judgement().verdict() == Verdict.AC)
                .max(Comparator.comparingDouble(Audit.Example::timeShare));
    }

    private static long mostFrequentAnswer(List<Inspection.Test> tests) {
        return tests.stream()
                .collect(Collectors.groupingBy(Inspection.Test::answerKey, Collectors.counting()))
                .values()
                .stream()
                .max(Long::compare)
                .orElse(0L);
    }

    private int percent(long passed) {
        return (int) Math.round(100.0 * passed / Math.max(1, tests.size()));
    }
}
