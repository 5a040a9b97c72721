package queens.workbench.grade.attempt;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Gives each of one student's programs to at most one problem. */
final class ProblemMatcher {
    enum Ground {
        NAME,
        TRIAL,
        /** It passes nothing, and goes to a problem that has no other program, so that its errors are shown. */
        LEFT_OVER
    }

    record Match(int problem, Ground ground) {}

    /** The share of a problem's trial tests that a program passes. */
    interface Shares {
        double of(Attempt program, int problem);
    }

    private final int problems;
    private final Shares shares;
    private final BiPredicate<Attempt, Integer> canRun;
    private final Map<Attempt, Match> matches = new HashMap<>();

    private ProblemMatcher(int problems, Shares shares, BiPredicate<Attempt, Integer> canRun) {
        this.canRun = canRun;
        this.problems = problems;
        this.shares = shares;
    }

    /** {@code named} has the programs whose names are clear. The best of the others choose first. */
    static Map<Attempt, Match> match(
            List<Attempt> programs,
            Map<Attempt, Integer> named,
            int problems,
            Shares shares,
            BiPredicate<Attempt, Integer> canRun) {
        ProblemMatcher matcher = new ProblemMatcher(problems, shares, canRun);
        named.forEach((program, problem) -> matcher.matches.put(program, new Match(problem, Ground.NAME)));
        List<Attempt> open = new ArrayList<>(programs);
        open.removeAll(named.keySet());
        while (!open.isEmpty()) {
            Attempt next = open.stream()
                    .max(Comparator.comparingDouble(matcher::claim))
                    .orElseThrow();
            open.remove(next);
            matcher.place(next, programs).ifPresent(match -> matcher.matches.put(next, match));
        }
        return matcher.matches;
    }

    /** How well it does on the problems that it could still get. Of two that do equally well, one with fewer to choose from is first. */
    private double claim(Attempt program) {
        double[] fits = IntStream.range(0, problems)
                .filter(problem -> isFree(problem) || shares.of(program, problem) == 1)
                .mapToDouble(problem -> shares.of(program, problem))
                .toArray();
        double best = Arrays.stream(fits).max().orElse(0);
        boolean hinted = IntStream.range(0, problems)
                .anyMatch(problem -> isFree(problem) && ProblemNames.hintsAt(program.file(), problem));
        return best - Arrays.stream(fits).filter(fit -> fit == best).count() * 1e-6 + (hinted ? 1e-7 : 0);
    }

    private Optional<Match> place(Attempt program, List<Attempt> programs) {
        Optional<Integer> solved = best(program, problem -> shares.of(program, problem) == 1);
        if (solved.isEmpty() && program.role() == Attempt.Role.NO_ENTRY) {
            // Only a grader can have made it pass a test.
            return best(program, problem -> isFree(problem) && shares.of(program, problem) > 0)
                    .map(problem -> new Match(problem, Ground.TRIAL));
        }
        if (solved.isPresent() || program.isModule()) {
            return solved.map(problem -> new Match(problem, Ground.TRIAL));
        }
        Optional<Integer> free = best(program, this::isFree);
        double onFree = free.map(problem -> shares.of(program, problem)).orElse(0.0);
        IntPredicate hasVersion = problem -> programs.stream()
                .filter(other -> other.age() != program.age() && matches.containsKey(other))
                .filter(other -> requireNonNull(matches.get(other)).problem() == problem)
                .anyMatch(other -> other.isSurelyVersionOf(program)
                        ? shares.of(program, problem) >= onFree
                        : other.isVersionOf(program) && shares.of(program, problem) > onFree);
        // A second try at one problem must not earn points on another by chance.
        return best(program, hasVersion)
                .or(() -> best(program, problem -> isPlainlyFor(shares.of(program, problem), onFree)))
                .map(problem -> new Match(problem, Ground.TRIAL))
                .or(() -> free.map(problem -> new Match(problem, onFree > 0 ? Ground.TRIAL : Ground.LEFT_OVER)));
    }

    /** Whether a program that passes these shares of two problems' trials was written for the first. */
    static boolean isPlainlyFor(double share, double otherShare) {
        return share > 0.5 && share > otherShare;
    }

    private Optional<Integer> best(Attempt program, IntPredicate allowed) {
        return IntStream.range(0, problems)
                .filter(allowed)
                .boxed()
                .max(Comparator.<Integer>comparingDouble(problem -> shares.of(program, problem))
                        .thenComparing(this::isFree)
                        .thenComparing(problem -> ProblemNames.hintsAt(program.file(), problem)));
    }

    private boolean isFree(int problem) {
        return matches.entrySet().stream()
                .noneMatch(match -> match.getValue().problem() == problem
                        && match.getKey().role() != Attempt.Role.IMPORTED
                        && canRun.test(match.getKey(), problem));
    }
}
