package queens.workbench.verify.mutants;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleConsumer;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.Judgement;
import queens.checker.Program;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.InputSource;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.workbench.mutate.Mutant;
import queens.workbench.mutate.Mutants;

/** Judges a program's mutants on the tests, and those that pass on generated inputs of rising size. */
public final class MutantSearch {
    private static final long SEED = 1;
    /** A problem with one size, or few, gets more rounds at its largest until it has this many inputs. */
    private static final int ENOUGH_INPUTS = 100;

    private static final int MOST_ROUNDS = 6;
    private static final int ROUNDS = 2;
    /** Generated inputs are judged this many at a time, so that a mutant that fails early is not run on the rest. */
    private static final int BATCH = 24;

    private static final int SHRINK_RUNS = 150;
    /** Many mutants loop for ever, so each is stopped at this many times what the program needs. */
    private static final int PATIENCE = 10;

    private static final Duration LEAST_PATIENCE = Duration.ofMillis(300);
    private static final double PROGRESS_ON_TESTS = 0.7;

    private final Judge judge;
    private final ProblemDefinition problem;
    private final ProblemDefinition solver;
    private final Submission original;
    private final Limits limits;
    private final Comparison comparison;
    private final Map<Mutant, MutantResults.Outcome> outcomes = new LinkedHashMap<>();
    private final Set<ProblemInput> seen = new HashSet<>();
    private final List<Message> faults = new ArrayList<>();
    private final List<Message> warnings = new ArrayList<>();
    private int inputsTried;

    /** A generated input with its answer. */
    private record Case(ProblemInput input, TestCase test) {}

    /** {@code solver} is the problem, with a solution if it has none of its own. */
    public MutantSearch(
            Judge judge, ProblemDefinition problem, ProblemDefinition solver, Submission original, Limits limits)
            throws IOException {
        this.solver = solver;
        this.judge = judge;

        this.problem = problem;
        this.original = original;
        this.limits = limits;
        this.comparison = problem.comparison();
    }

    /** Put the quickest tests first: a mutant's first failure is its last test. */
    public MutantResults run(List<TestCase> tests, int bound, DoubleConsumer progress) throws IOException {
        Judgement baseline = judgeOriginal(tests);
        if (baseline.verdict() == Verdict.JE) {
            throw new JudgeException(Message.of("support.about", original.name(), why(baseline)));
        }
        if (baseline.verdict() != Verdict.AC) {
            return MutantResults.notTried(
                    original.name(),
                    Message.of("mutants.original-fails", original.name(), baseline.verdict(), why(baseline)));
        }
        List<Mutant> all = Mutants.of(original, judge.languages());
        List<Mutant> mutants = Mutants.sample(all, Mutants.budget(original, judge.languages()), SEED);
        if (mutants.isEmpty()) {
            warnings.add(Message.of("mutants.no-edits", original.name()));
        }
        List<Judgement> judgements = judge.judgeAll(
                submissions(mutants),
                tests,
                patience(baseline),
                comparison,
                true,
                fraction -> progress.accept(PROGRESS_ON_TESTS * fraction));
        for (int i = 0; i < mutants.size(); i++) {
            outcomes.put(
                    mutants.get(i),
                    new MutantResults.Outcome(
                            mutants.get(i), fateOnTests(judgements.get(i)), judgements.get(i), Optional.empty()));
        }
        try {
            tryGenerated(bound, fraction -> progress.accept(PROGRESS_ON_TESTS + (1 - PROGRESS_ON_TESTS) * fraction));
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
        List<Judgement> unjudged = judgements.stream()
                .filter(judgement -> judgement.verdict() == Verdict.JE)
                .toList();
        if (!unjudged.isEmpty()) {
            warnings.add(Message.of("mutants.unjudged", unjudged.size(), why(unjudged.get(0))));
        }
        return new MutantResults(
                original.name(),
                all.size(),
                inputsTried,
                List.copyOf(outcomes.values()),
                List.copyOf(faults),
                List.copyOf(warnings));
    }

    private static MutantResults.Fate fateOnTests(Judgement judgement) {
        return switch (judgement.verdict()) {
            case CE -> MutantResults.Fate.NOT_BUILT;
            case JE -> MutantResults.Fate.NOT_JUDGED;
            case AC -> MutantResults.Fate.NO_DIFFERENCE;
            default -> MutantResults.Fate.CAUGHT;
        };
    }

    private void tryGenerated(int bound, DoubleConsumer progress) throws IOException {
        InputSource source = problem.requireInputs();
        Random seeds = new Random(SEED);
        List<Case> batch = new ArrayList<>();
        for (int size = 1; size <= bound && !undecided().isEmpty(); size++) {
            for (int round = 0;
                    round < ROUNDS || (size == bound && seen.size() < ENOUGH_INPUTS && round < MOST_ROUNDS);
                    round++) {
                for (ProblemInput input :
                        source.round(size, round, seeds).filter(seen::add).toList()) {
                    batch.add(solved(input));
                }
            }
            if (batch.size() >= BATCH || (size == bound && !batch.isEmpty())) {
                tryBatch(batch, source);
                batch.clear();
            }
            progress.accept((double) size / bound);
        }
    }

    private void tryBatch(List<Case> batch, InputSource source) throws IOException {
        Judgement baseline = judgeOriginal(batch.stream().map(Case::test).toList());
        // An input that the program itself fails on says nothing of its mutants.
        List<Case> fair = new ArrayList<>();
        for (int i = 0; i < baseline.results().size(); i++) {
            if (baseline.results().get(i).verdict() == Verdict.AC) {
                fair.add(batch.get(i));
            } else if (faults.isEmpty() && warnings.isEmpty()) {
                noteOwnFailure(batch.get(i).input(), baseline.results().get(i));
            }
        }
        if (fair.isEmpty()) {
            return;
        }
        inputsTried += fair.size();
        List<Mutant> mutants = undecided();
        List<Judgement> judgements = judge.judgeAll(
                submissions(mutants),
                fair.stream().map(Case::test).toList(),
                patience(baseline),
                comparison,
                true,
                fraction -> {});
        for (int i = 0; i < mutants.size(); i++) {
            Judgement judgement = judgements.get(i);
            if (judgement.firstFailure().isPresent()) {
                confirm(mutants.get(i), fair.get(judgement.results().size() - 1), source);
            }
        }
    }

    private void noteOwnFailure(ProblemInput input, TestResult result) {
        // The generator's largest sizes may lie beyond the problem's bounds, where the limits do not hold.
        boolean isWrong = result.verdict() == Verdict.WA || result.verdict() == Verdict.RE;
        (isWrong ? faults : warnings)
                .add(Message.of(
                        "mutants.original-fails-generated",
                        original.name(),
                        result.verdict(),
                        result.why(),
                        Excerpt.line(input.text(), 200)));
    }

    /** A failure counts only if it comes again, alone and with twice the time limit. So a busy machine makes no fault. */
    private void confirm(Mutant mutant, Case failing, InputSource source) throws IOException {
        Program program = judge.build(mutant.submission());
        Limits generous = limits.withTime(Collections.min(List.of(limits.time().multipliedBy(2), Duration.ofHours(1))));
        TestResult result = judge.run(program, failing.test(), generous, comparison);
        if (result.verdict() == Verdict.AC || result.verdict() == Verdict.JE) {
            return;
        }
        Map<ProblemInput, TestResult> failures = new HashMap<>(Map.of(failing.input(), result));
        Set<ProblemInput> tried = new HashSet<>();
        InputSource.Trial failsAlike = inputs -> {
            for (Iterator<ProblemInput> next = inputs.iterator(); tried.size() < SHRINK_RUNS && next.hasNext(); ) {
                ProblemInput input = next.next();
                if (tried.add(input)) {
                    TestCase test = solved(input).test();
                    TestResult again = judge.run(program, test, limits, comparison);
                    if (again.verdict() == result.verdict()
                            && judgeOriginal(List.of(test)).verdict() == Verdict.AC) {
                        failures.put(input, again);
                    }
                }
                if (failures.containsKey(input)) {
                    return Optional.of(input);
                }
            }
            return Optional.empty();
        };
        // Shrinking a slow case would take long, and end on the very edge of the limit.
        ProblemInput simplest =
                result.verdict() == Verdict.TLE ? failing.input() : source.simplify(failing.input(), failsAlike);
        MutantResults.Witness witness = new MutantResults.Witness(
                simplest.text(),
                simplest.seed().isEmpty() || !simplest.purpose().isEmpty()
                        ? ""
                        : simplest.seed() + " " + simplest.size(),
                requireNonNull(failures.get(simplest)));
        outcomes.put(
                mutant,
                new MutantResults.Outcome(
                        mutant,
                        MutantResults.Fate.SURVIVED,
                        requireNonNull(outcomes.get(mutant)).onTests(),
                        Optional.of(witness)));
    }

    private Case solved(ProblemInput input) throws IOException {
        return new Case(input, new TestCase("generated", false, input.content(), solver.answer(input)));
    }

    private Limits patience(Judgement baseline) {
        double allowance = baseline.build()
                .language()
                .map(language -> (double) language.timeLimit(limits).toNanos()
                        / limits.time().toNanos())
                .orElse(1.0);
        Duration needed = Duration.ofNanos(Math.round(baseline.maxCpu().toNanos() / allowance));
        return limits.withTime(
                Collections.min(List.of(limits.time(), LEAST_PATIENCE.plus(needed.multipliedBy(PATIENCE)))));
    }

    private List<Mutant> undecided() {
        return outcomes.values().stream()
                .filter(outcome -> outcome.fate() == MutantResults.Fate.NO_DIFFERENCE)
                .map(MutantResults.Outcome::mutant)
                .toList();
    }

    private Judgement judgeOriginal(List<TestCase> tests) throws IOException {
        return judge.judgeAll(List.of(original), tests, limits, comparison, false, fraction -> {})
                .get(0);
    }

    private static List<Submission> submissions(List<Mutant> mutants) {
        return mutants.stream().map(Mutant::submission).toList();
    }

    private static Message why(Judgement judgement) {
        return judgement
                .firstFailure()
                .map(result -> Message.of("support.about", result.test(), result.why()))
                .orElse(judgement.build().why());
    }
}
