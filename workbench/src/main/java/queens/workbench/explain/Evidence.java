package queens.workbench.explain;

import java.util.List;
import java.util.function.Function;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.checker.Output;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.NearMiss;
import queens.problem.ProblemInput;

/**
 * What the rules may look at: one program's results, and what is known of the tests.
 *
 * @param reachesBound whether the largest input that the problem allows was among them
 */
record Evidence(Judgement judgement, Explainer tests, boolean reachesBound) {
    Build build() {
        return judgement.build();
    }

    List<TestResult> results() {
        return judgement.results();
    }

    List<TestResult> failed() {
        return results().stream()
                .filter(result -> result.verdict() != Verdict.AC)
                .toList();
    }

    List<TestResult> having(Verdict... verdicts) {
        return results().stream()
                .filter(result -> List.of(verdicts).contains(result.verdict()))
                .toList();
    }

    /** False if there is no wrong answer. */
    boolean allWrongAre(NearMiss... misses) {
        List<TestResult> wrong = having(Verdict.WA);
        return !wrong.isEmpty()
                && wrong.stream()
                        .allMatch(result -> result.nearMiss()
                                .filter(List.of(misses)::contains)
                                .isPresent());
    }

    boolean crashed() {
        return !having(Verdict.RE, Verdict.MLE).isEmpty();
    }

    /** A pattern in the first few tests says nothing of the rest. */
    boolean ranEveryTest() {
        return results().size() == judgement.total();
    }

    /** Whether every test below this size was run. */
    boolean ranEveryTestBelow(int size) {
        return ranEveryTest()
                || tests.exam
                        .filter(exam -> exam.tests().stream()
                                        .filter(test -> exam.input(test.name()).size() < size)
                                        .count()
                                == results().stream()
                                        .filter(result -> input(result).size() < size)
                                        .count())
                        .isPresent();
    }

    ProblemInput input(TestResult result) {
        return tests.inputs.apply(result.test());
    }

    static long distinct(List<TestResult> results, Function<TestResult, Output> output) {
        return results.stream().map(output).distinct().count();
    }
}
