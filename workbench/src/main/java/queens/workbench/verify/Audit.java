package queens.workbench.verify;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import queens.board.Input;
import queens.board.Problem;
import queens.checker.Judgement;
import queens.solver.mistakes.Mistake;
import queens.suite.Limits;
import queens.workbench.check.Conditions;

/**
 * What an audit of a suite found.
 *
 * @param tests those whose inputs are boards
 * @param faults what makes the suite unfit, apart from surviving mistakes
 * @param warnings what is worth a look
 * @param examples the example submissions; if there are none, no judge was used and {@code conditions} is empty
 */
public record Audit(
        String label,
        Problem problem,
        int maxSize,
        Limits limits,
        List<Test> tests,
        List<Row> matrix,
        List<Example> examples,
        Optional<Conditions> conditions,
        List<String> faults,
        List<String> warnings) {
    /** A test with its recomputed answer. The purpose is the manifest's, if there is one. */
    public record Test(String name, Input input, long answer, String purpose) {}

    /** What a test does to a mistake. */
    public enum Mark {
        CAUGHT,
        MISSED,
        /** The model passed its step budget or its largest n. */
        UNKNOWN
    }

    /**
     * A mistake against every test.
     *
     * @param remedy for a mistake that no test catches, a board within the bound that would
     */
    public record Row(Mistake mistake, List<Mark> marks, Optional<Input> remedy) {
        public int catches() {
            return Collections.frequency(marks, Mark.CAUGHT);
        }
    }

    /**
     * An example submission.
     *
     * @param folder the folder that names its verdict, such as {@code wrong_answer}
     * @param timeShare its slowest test as a share of its time limit
     */
    public record Example(String folder, Judgement judgement, boolean asNamed, double timeShare) {}

    /** The mistakes that get through although a board within the bound would stop them. */
    public List<Row> survivors() {
        return matrix.stream().filter(row -> row.remedy().isPresent()).toList();
    }

    public boolean isSound() {
        return SuiteAudit.of(this).isSound();
    }

    /** The outcome in a word or two. */
    public String standing() {
        return SuiteAudit.of(this).standing().toString();
    }

    /** How many mistakes at least one test catches. */
    public long caught() {
        return SuiteAudit.of(this).caught();
    }

    /** Whether some example could not be judged here. */
    public boolean isIncomplete() {
        return SuiteAudit.of(this).isIncomplete();
    }

    /** The percentage of tests that the best constant output passes. */
    public int constantScore() {
        return SuiteAudit.of(this).constantScore();
    }

    /** The percentage that the best table of answers by n passes. */
    public int tableScore() {
        return SuiteAudit.of(this).tableScore();
    }

    /** The accepted example that comes closest to its time limit. */
    public Optional<Example> slowestAccepted() {
        return SuiteAudit.of(this).slowestAccepted();
    }
}
