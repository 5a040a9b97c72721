package queens.workbench.hack;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.Judgement;
import queens.checker.Program;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.InputSource;
import queens.problem.Mistakes;
import queens.problem.ProblemInput;
import queens.problem.QuickAnswers;
import queens.suite.Content;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.tasks.Parallel;
import queens.workbench.explain.Explainer;
import queens.workbench.explain.Explanation;
import queens.workbench.explain.NearMissFinder;
import queens.workbench.source.Dialect;

/** One hack in progress: it tries rising sizes until the program fails, and then shrinks that input. */
final class CounterexampleSearch {
    private static final int SHRINK_ROUNDS = 6;
    private static final int IDLE_ROUNDS = 3;
    private static final int TELLING_SIZE = 8;
    private static final int HASTE_FOR_A_FIX = 10;

    /** Not the number of jobs, so that every machine draws the same inputs. */
    private static final int SIDE_BY_SIDE = 2;

    private static final int SLOW_BY_SIZE_BYTES = 4096;
    private static final Duration LEAST_SHRINK_TIME = Duration.ofSeconds(3);
    private static final Duration CPU_TO_FIND_A_CAUSE = Duration.ofMillis(500);

    private final Judge judge;
    private final Program program;
    private final HackPlan plan;
    private final InputSource source;
    private final Random seeds;
    private final List<ProblemInput> suite;
    private final Map<ProblemInput, TestResult> tried = new LinkedHashMap<>();
    private final QuickAnswers answers;
    private long deadline;
    private boolean timedOut;

    /** While an input is shrunk, a large one that only times out does not count: it would end on the very edge of the limit. */
    private boolean shrinking;

    /** The suite's inputs are what {@code check} would explain the program by. */
    CounterexampleSearch(Judge judge, Program program, HackPlan plan, List<ProblemInput> suite, QuickAnswers answers)
            throws IOException {
        this.suite = suite;
        this.judge = judge;
        this.program = program;
        this.plan = plan;
        this.source = plan.problem().requireInputs();
        this.seeds = new Random(plan.seed());
        this.answers = answers;
    }

    Search run() throws IOException {
        allow(plan.time());
        Optional<ProblemInput> found = climb(plan.bound(), Integer.MAX_VALUE);
        if (tried.isEmpty()) {
            throw new RequestException(Message.of("hack.no-input"));
        }
        Optional<Hack.Failure> failure =
                found.isPresent() ? Optional.of(shrinkAndExplain(found.get())) : Optional.empty();
        return new Search(
                program.build(),
                tried.size(),
                largestTried(),
                answers.leftAnyOut(),
                failure,
                this::timeAtSize,
                answers);
    }

    private Hack.Failure shrinkAndExplain(ProblemInput found) throws IOException {
        Duration share =
                Collections.max(List.of(plan.time(), LEAST_SHRINK_TIME)).dividedBy(3);
        allow(plan.forFix() ? share.dividedBy(HASTE_FOR_A_FIX) : share);
        ProblemInput smallest = source.shrinks() ? found : smallestSize(found);
        allow(source.shrinks() ? share.multipliedBy(3) : share);
        shrinking = source.shrinks();
        ProblemInput simplest =
                shrinking && isOnlySlow(smallest) ? smallest : source.simplify(smallest, this::firstFailing);
        shrinking = false;
        boolean confirmed = runOn(simplest, answers.require(simplest)).verdict() != Verdict.AC;
        allow(share);
        return new Hack.Failure(simplest.inMemory(), requireNonNull(tried.get(simplest)), confirmed, explain());
    }

    /** Stops early when the rounds bring nothing new, as with n-queens or a tiny bound. */
    private Optional<ProblemInput> climb(int bound, int rounds) throws IOException {
        for (int round = 0, idle = 0; round < rounds && idle < IDLE_ROUNDS && hasTime(); round++) {
            int before = tried.size();
            for (int size = 1; size <= bound && !answers.isBeyond(size); size++) {
                Stream<ProblemInput> inputs = source.round(size, round, seeds);
                Optional<ProblemInput> failing = plan.forFix() ? firstFailingInPairs(inputs) : firstFailing(inputs);
                if (failing.isPresent()) {
                    return failing;
                }
            }
            idle = tried.size() == before ? idle + 1 : 0;
        }
        return Optional.empty();
    }

    private ProblemInput smallestSize(ProblemInput found) throws IOException {
        Optional<ProblemInput> smaller =
                climb(found.size() - 1, SHRINK_ROUNDS).filter(input -> input.size() < found.size());
        return smaller.isPresent() ? smallestSize(smaller.get()) : found;
    }

    /** Inputs near one failure fit many mistakes, so a suite, or else a round over all sizes, is added to tell them apart. */
    private Optional<Explanation> explain() throws IOException {
        // Without models of mistakes there is nothing to tell apart, and a generator's larger inputs are slow to make.
        int bound = plan.problem()
                        .mistakes()
                        .map(Mistakes::wrongPrograms)
                        .orElse(List.of())
                        .isEmpty()
                ? 0
                : plan.bound();
        // A few tiny inputs could all get the same output by chance, which would then be given as the cause.
        for (Iterator<ProblemInput> next = (bound == 0
                                ? source.draw(Math.min(plan.bound(), TELLING_SIZE), TELLING_SIZE, seeds)
                                : Stream.<ProblemInput>empty())
                        .iterator();
                hasTime() && next.hasNext(); ) {
            fails(next.next());
        }
        if (bound > 0 && !suite.isEmpty()) {
            allow(Collections.max(List.of(plan.time(), LEAST_SHRINK_TIME)).dividedBy(2));
            trySuite();
        }
        for (int size = 1; size <= bound && suite.isEmpty(); size++) {
            for (Iterator<ProblemInput> next = source.round(size, 0, seeds).iterator(); hasTime() && next.hasNext(); ) {
                fails(next.next());
            }
        }
        return cause();
    }

    /**
     * Before a fix, the small inputs come first. The costly ones only put a cause to the test, so they are left out if
     * none fits, and after a time-out, which shows no output.
     */
    private void trySuite() throws IOException {
        Duration enough = judge.spent().plus(CPU_TO_FIND_A_CAUSE);
        Iterator<ProblemInput> next = (plan.forFix()
                        ? suite.stream().sorted(Comparator.comparingInt(ProblemInput::size))
                        : suite.stream())
                .iterator();
        while (hasTime() && next.hasNext()) {
            if (plan.forFix() && judge.spent().compareTo(enough) > 0 && (timedOut || cause().isEmpty())) {
                return;
            }
            tryNext(next, (plan.forFix() ? 1 : 2) * judge.jobs());
        }
    }

    private Optional<Explanation> cause() {
        Map<String, ProblemInput> inputs = new HashMap<>();
        tried.forEach((input, result) -> inputs.put(result.test(), input));
        List<TestResult> results = List.copyOf(tried.values());
        return new Explainer(plan.problem(), test -> requireNonNull(inputs.get(test)), largestTried() == plan.bound())
                .explain(new Judgement("", program.build(), results, results.size()));
    }

    /** The CPU time of the slower runs on inputs of a size, less the start of a runtime, which a fix's search is spared. */
    Duration timeAtSize(int size) {
        Duration start = program.build().language().map(Dialect::of).equals(Optional.of(Dialect.C))
                ? Duration.ZERO
                : tried.values().stream()
                        .map(TestResult::cpu)
                        .min(Comparator.naturalOrder())
                        .orElse(Duration.ZERO);
        List<Duration> times = tried.entrySet().stream()
                .filter(run -> run.getKey().size() == size && run.getValue().verdict() != Verdict.MLE)
                .map(run -> run.getValue().cpu().minus(start))
                .sorted()
                .toList();
        return times.isEmpty() ? Duration.ZERO : times.get(times.size() * 3 / 4);
    }

    private int largestTried() {
        return tried.keySet().stream().mapToInt(ProblemInput::size).max().orElse(0);
    }

    private Optional<ProblemInput> firstFailing(Stream<ProblemInput> inputs) throws IOException {
        for (Iterator<ProblemInput> next = inputs.iterator(); hasTime() && next.hasNext(); ) {
            ProblemInput input = next.next();
            if (fails(input)) {
                return Optional.of(input);
            }
        }
        return Optional.empty();
    }

    private Optional<ProblemInput> firstFailingInPairs(Stream<ProblemInput> inputs) throws IOException {
        Optional<ProblemInput> failing = Optional.empty();
        for (Iterator<ProblemInput> next = inputs.iterator(); failing.isEmpty() && hasTime() && next.hasNext(); ) {
            failing = tryNext(next, SIDE_BY_SIDE);
        }
        return failing;
    }

    /** Runs up to this many new inputs side by side, and returns the first that fails. */
    private Optional<ProblemInput> tryNext(Iterator<ProblemInput> next, int most) throws IOException {
        // A time-out beside other runs costs more than one alone.
        if (tried.isEmpty() || timedOut) {
            ProblemInput input = next.next();
            return fails(input) ? Optional.of(input) : Optional.empty();
        }
        List<ProblemInput> taken = new ArrayList<>();
        Map<ProblemInput, TestCase> tests = new LinkedHashMap<>();
        while (tests.size() < most && hasTime() && next.hasNext()) {
            ProblemInput input = next.next();
            taken.add(input);
            if (!tried.containsKey(input) && !tests.containsKey(input)) {
                answers.of(input)
                        .ifPresent(answer -> tests.put(input, test(tried.size() + tests.size(), input, answer)));
            }
        }
        Iterator<TestResult> results = Parallel.map(
                        List.copyOf(tests.values()),
                        judge.jobs(),
                        test -> judge.runBesideOthers(program, test, plan.limits(), NearMissFinder.of(plan.problem())),
                        done -> {})
                .iterator();
        for (ProblemInput input : tests.keySet()) {
            tried.put(input, noted(results.next()));
        }
        return taken.stream()
                .filter(input -> tried.containsKey(input) && tried.get(input).verdict() != Verdict.AC)
                .findFirst();
    }

    /** An input that the solution cannot do is passed over. */
    private boolean fails(ProblemInput input) throws IOException {
        if (!tried.containsKey(input)) {
            Optional<Content> answer = shrinking ? answers.within(input, plan.limits()) : answers.of(input);
            if (answer.isEmpty()) {
                return false;
            }
            tried.put(input, runOn(input, answer.get()));
        }
        return requireNonNull(tried.get(input)).verdict() != Verdict.AC && !(shrinking && isOnlySlow(input));
    }

    private boolean isOnlySlow(ProblemInput input) throws IOException {
        return requireNonNull(tried.get(input)).verdict() == Verdict.TLE
                && input.content().read().length > SLOW_BY_SIZE_BYTES;
    }

    private TestResult runOn(ProblemInput input, Content answer) throws IOException {
        return noted(judge.run(
                program, test(tried.size(), input, answer), plan.limits(), NearMissFinder.of(plan.problem())));
    }

    private static TestCase test(int number, ProblemInput input, Content answer) {
        return new TestCase("input " + number, false, input.content(), answer);
    }

    private TestResult noted(TestResult result) throws JudgeException {
        if (result.verdict() == Verdict.JE) {
            throw new JudgeException(result.why());
        }
        timedOut |= result.verdict() == Verdict.TLE;
        return result;
    }

    private void allow(Duration time) {
        deadline = System.nanoTime() + time.toNanos();
    }

    private boolean hasTime() {
        return tried.isEmpty() || System.nanoTime() - deadline < 0;
    }
}
