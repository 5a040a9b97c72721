package queens.workbench;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import queens.board.Input;
import queens.board.Problem;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.ProblemInput;
import queens.problem.catalogue.Problems;
import queens.problem.tools.SetterTools;
import queens.suite.Count;
import queens.suite.Limits;
import queens.suite.Packages;
import queens.suite.RequestException;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.message.Messages;

/**
 * Tests made ready for judging. If they are for a queens problem, programs get each board in its canonical form,
 * however the file was saved. Tests for some other problem are taken as they are, and have no boards.
 */
public final class Exam {
    final PreparedTests prepared;

    Exam(PreparedTests prepared) {
        this.prepared = prepared;
    }

    /** The set must stay open while the exam is used. Without {@code asked}, the set's own problem is found. */
    public static Exam of(TestSet set, Optional<Problem> asked) throws IOException {
        // A checker needs a judge to run it, and this method has none.
        if (set.specialJudgingMessage().isPresent()) {
            throw new RequestException(Message.of(
                    "check.cannot-judge",
                    set.title(),
                    set.specialJudgingMessage().get()));
        }
        return new PreparedTests(
                        set, Problems.of(set, asked.map(Problems::of)).with(Packages.partsOf(set), SetterTools.NONE))
                .asExam();
    }

    /** The problem that a set states, else the one asked for, else the one that its answers fit. */
    public static Optional<Problem> problemOf(TestSet set, Optional<Problem> asked) throws IOException {
        return Problems.of(set, asked.map(Problems::of)).inApi();
    }

    /** The count in an answer file, however it was saved. */
    public static OptionalLong statedAnswer(TestCase test) throws IOException {
        return Count.in(test.answer().testText());
    }

    /** {@link #title} in English. */
    public String label() {
        return title().toString();
    }

    /** What to call these tests. */
    public Message title() {
        return prepared.set().title();
    }

    /** Empty for some other problem. */
    public Optional<Problem> problem() {
        return prepared.problem().inApi();
    }

    /** The limits that the tests came with. */
    public Limits limits() {
        return prepared.set().limits();
    }

    public List<TestCase> tests() {
        return prepared.tests();
    }

    public Optional<Input> input(String test) {
        return prepared.has(test) ? prepared.input(test).inApi() : Optional.empty();
    }

    public boolean isSample(String test) {
        return prepared.isSample(test);
    }

    /** The right count, if the test's answer file says another. Only boards that are quick to solve are checked. */
    public Optional<Long> rightAnswerIfStale(String test) {
        return prepared.rightAnswerIfStale(test)
                .flatMap(right -> Count.in(right).stream().boxed().findAny());
    }

    /** What the user should know before trusting the verdicts. */
    public List<String> warnings() {
        return Messages.inEnglish(prepared.warnings());
    }

    /** The failed test with the smallest board, then the fewest blocked cells; without boards, the first. */
    public Optional<TestResult> smallestFailure(Judgement judgement) {
        List<TestResult> failed = judgement.results().stream()
                .filter(result -> result.verdict() != Verdict.AC)
                .toList();
        return failed.stream()
                .filter(result -> prepared.has(result.test()))
                .min(Comparator.comparing(result -> prepared.input(result.test()), ProblemInput.SMALLEST_FIRST))
                .or(() -> failed.stream().findFirst());
    }
}
