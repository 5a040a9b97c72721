package queens.workbench.grade.attempt;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.TestCase;
import queens.support.Lists;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.grade.lab.Exercise;

/** Runs programs on a few tests of a problem, to learn which problem each is for. No mark is taken from these runs. */
final class Trials {
    private static final int TESTS = 3;
    private static final int LOOKED_AT = 12;

    private final Judge judge;
    private final Exercise exercise;
    private final Exam few;

    /** The samples, or the first test if there are none. They are public, so trying them gives nothing away. */
    private final Set<String> open;

    private final Map<Attempt, Outcome> outcomes = new HashMap<>();

    /**
     * @param share of the tests, from 0 to 1
     * @param openShare the same of the samples alone
     * @param endsInTime whether it was built, and never ran out of time
     */
    record Outcome(double share, double openShare, boolean judgeFailed, boolean endsInTime) {}

    Trials(Judge judge, Exercise exercise) throws IOException {
        this.judge = judge;
        this.exercise = exercise;
        List<TestCase> all = exercise.exam().tests();
        List<TestCase> samples =
                all.stream().filter(TestCase::sample).limit(TESTS).toList();
        List<TestCase> chosen = new ArrayList<>(samples.isEmpty() ? all.subList(0, 1) : samples);
        this.open = chosen.stream().map(TestCase::name).collect(Collectors.toSet());
        // Tests with the same answer would let a constant pass for a solution.
        Set<String> answers = new HashSet<>();
        for (TestCase test : Lists.concat(chosen, all.subList(0, Math.min(all.size(), LOOKED_AT)))) {
            if (chosen.size() < TESTS
                    && answers.add(DigestUtils.sha256Hex(test.answer().read()))
                    && !chosen.contains(test)) {
                chosen.add(test);
            }
        }
        this.few = exercise.exam().narrowedTo(chosen);
    }

    /** Tries, side by side, those that have not been tried yet. */
    void run(Stream<Attempt> programs) throws IOException {
        List<Attempt> fresh = programs.filter(program -> !outcomes.containsKey(program))
                .distinct()
                .toList();
        if (fresh.isEmpty()) {
            return;
        }
        List<Assessment> tried = Check.unexplained(
                judge,
                fresh.stream().map(Attempt::submission).toList(),
                few,
                exercise.judging().withFailFast(false));
        for (int i = 0; i < fresh.size(); i++) {
            outcomes.put(fresh.get(i), outcome(tried.get(i).judgement()));
        }
    }

    /** One that was not tried has passed nothing. */
    Outcome of(Attempt program) {
        return outcomes.getOrDefault(program, new Outcome(0, 0, false, false));
    }

    private Outcome outcome(Judgement judgement) {
        List<TestResult> results = judgement.results();
        return new Outcome(
                results.stream().mapToDouble(TestResult::credit).sum()
                        / few.tests().size(),
                results.stream()
                                .filter(result -> open.contains(result.test()))
                                .mapToDouble(TestResult::credit)
                                .sum()
                        / open.size(),
                judgement.verdict() == Verdict.JE,
                !results.isEmpty() && results.stream().noneMatch(result -> result.verdict() == Verdict.TLE));
    }
}
