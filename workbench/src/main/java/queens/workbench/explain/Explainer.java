package queens.workbench.explain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.board.Board;
import queens.board.Input;
import queens.board.Problem;
import queens.checker.Judgement;
import queens.checker.Output;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.solver.Solver;
import queens.solver.mistakes.Mistake;
import queens.workbench.Exam;

/** Explains judgements on one exam. It keeps the models' answers, so one explainer should serve a whole class. */
public final class Explainer {
    private static final int NAMED_MISTAKES = 3;

    private final Function<String, Optional<Input>> inputs;
    private final Function<String, Optional<Long>> rightAnswerIfStale;
    private final Optional<Problem> problem;
    private final Map<Mistake, Map<Board, OptionalLong>> modelled = new HashMap<>();

    public Explainer(Exam exam) {
        this(exam.problem(), exam::input, exam::rightAnswerIfStale);
    }

    /** For runs on boards that are in no exam; {@code inputs} gives each by its test's name. */
    public Explainer(Problem problem, Map<String, Input> inputs) {
        this(Optional.of(problem), test -> Optional.ofNullable(inputs.get(test)), test -> Optional.empty());
    }

    private Explainer(
            Optional<Problem> problem,
            Function<String, Optional<Input>> inputs,
            Function<String, Optional<Long>> rightAnswerIfStale) {
        this.problem = problem;
        this.inputs = inputs;
        this.rightAnswerIfStale = rightAnswerIfStale;
    }

    /** Empty for an accepted program, and where nothing that is known fits. */
    public Optional<Explanation> explain(Judgement judgement) {
        List<TestResult> failed = having(judgement.results(), result -> result.verdict() != Verdict.AC);
        if (failed.isEmpty() || judgement.verdict() == Verdict.JE) {
            return Optional.empty();
        }
        List<TestResult> wrong = having(failed, result -> result.verdict() == Verdict.WA);
        Optional<Explanation> missingReturn = MissingReturn.explain(judgement.build());
        // Only in C++ can the missing return derail a program that does not use the value.
        Optional<Explanation> derailed =
                missingReturn.filter(any -> judgement.build().languageId().equals("cpp"));
        boolean crashed =
                failed.stream().anyMatch(result -> result.verdict() == Verdict.RE || result.verdict() == Verdict.MLE);
        Optional<Explanation> onAnyProblem = Habits.usesFile(judgement.build(), judgement.results())
                .or(() -> derailed.filter(any -> crashed))
                .or(() -> Habits.badEnding(judgement.build(), failed))
                .or(() -> missingReturn.filter(any -> crashed));
        if (onAnyProblem.isPresent() || problem.isEmpty()) {
            return onAnyProblem;
        }
        if (failed.stream()
                .allMatch(result -> rightAnswerIfStale
                        .apply(result.test())
                        .map(String::valueOf)
                        .equals(Optional.of(result.actual().start())))) {
            return Optional.of(Explanation.of(
                    "right, but the test's answer is stale",
                    "the program is right and the answer file is stale: run `queens regenerate`"));
        }
        // A pattern in the first few tests says nothing of the rest.
        boolean complete = judgement.results().size() == judgement.total();
        return (wrong.isEmpty() ? Optional.<Explanation>empty() : OutputForm.explain(wrong, judgement.passed() > 0))
                .or(() ->
                        complete && !wrong.isEmpty() ? byOutputs(judgement.results(), problem.get()) : Optional.empty())
                // A missing return often makes an endless loop, but seldom wrong counts on one kind of board alone.
                .or(() -> derailed.filter(any -> wrong.size() < failed.size()))
                .or(() -> complete ? byFailedBoards(judgement.results(), failed) : Optional.empty())
                .or(() -> derailed);
    }

    private Optional<Explanation> byOutputs(List<TestResult> results, Problem problem) {
        List<TestResult> finished =
                having(results, result -> result.verdict() == Verdict.AC || result.verdict() == Verdict.WA);
        if (2 * finished.size() < results.size()) {
            return Optional.empty();
        }
        List<Mistake> fitting = Mistake.catalogue(problem).stream()
                .filter(mistake -> fits(mistake, finished))
                .toList();
        List<String> names = fitting.stream().map(Mistake::name).toList();
        String sentences =
                fitting.stream().limit(NAMED_MISTAKES).map(Mistake::sentence).collect(Collectors.joining("; or "))
                        + (fitting.size() > NAMED_MISTAKES
                                ? "; or " + (fitting.size() - NAMED_MISTAKES) + " more"
                                : "");
        if (finished.size() == results.size()
                && distinct(results, TestResult::actual) == 1
                && distinct(results, TestResult::expected) > 1) {
            String likely = fitting.isEmpty() ? "" : "; one way to get that is a program that " + sentences;
            return Optional.of(Explanation.of(
                            "prints the same on every test",
                            "it prints the same output, "
                                    + results.get(0).actual().start() + ", on every test" + likely,
                            "it prints the same on every test")
                    .fitting(names));
        }
        if (fitting.size() == 1) {
            return Optional.of(Explanation.of(sentences, "its outputs match a program that " + sentences)
                    .fitting(names));
        }
        return fitting.isEmpty()
                ? byOtherProblem(finished, problem)
                : Optional.of(
                        Explanation.of("several mistakes fit", "several mistakes fit its outputs: it " + sentences)
                                .fitting(names));
    }

    /** A program for n-queens reads n alone, so its counts are the open board's. */
    private Optional<Explanation> byOtherProblem(List<TestResult> finished, Problem problem) {
        List<TestResult> small = having(finished, result -> board(result).size() <= Mistake.MAX_SIZE);
        return Stream.of(Problem.values())
                .filter(other -> other != problem && distinct(small, TestResult::actual) > 1)
                .filter(other -> small.stream()
                        .allMatch(result -> OutputForm.countIn(result.actual())
                                .equals(OptionalLong.of(Solver.count(
                                        other, Board.open(board(result).size()))))))
                .findFirst()
                .map(other -> Explanation.of(
                        "solves " + other + " instead",
                        "its outputs are the " + other
                                + " counts of the open boards; if it is meant for that problem, pass --problem "
                                + other));
    }

    /** A model must give every output where it is known, and so account for at least one wrong answer. */
    private boolean fits(Mistake mistake, List<TestResult> finished) {
        Map<Board, OptionalLong> answers = modelled.computeIfAbsent(mistake, any -> new HashMap<>());
        boolean accountsForOne = false;
        for (TestResult result : finished) {
            OptionalLong answer = answers.computeIfAbsent(board(result), mistake::answer);
            if (answer.isPresent() && !answer.equals(OutputForm.countIn(result.actual()))) {
                return false;
            }
            accountsForOne |= answer.isPresent()
                    && !answer.equals(OutputForm.countIn(result.expected()))
                    && rightAnswerIfStale.apply(result.test()).isEmpty();
        }
        return accountsForOne;
    }

    private Optional<Explanation> byFailedBoards(List<TestResult> results, List<TestResult> failed) {
        int smallest =
                results.stream().mapToInt(result -> board(result).size()).min().orElseThrow();
        int largest =
                results.stream().mapToInt(result -> board(result).size()).max().orElseThrow();
        int firstFailing =
                failed.stream().mapToInt(result -> board(result).size()).min().orElseThrow();
        if (failed.stream().allMatch(result -> result.verdict() == Verdict.TLE) && firstFailing > smallest) {
            return Optional.of(Explanation.of(
                    "too slow on larger boards",
                    "it is too slow from n = " + firstFailing + ", and right on every smaller board",
                    "it is too slow on some boards"));
        }
        if (firstFailing == largest && largest > smallest) {
            return Optional.of(Explanation.of(
                    "fails only at the largest n",
                    "it fails only at the largest n, " + largest + "; check array sizes and index ranges",
                    "it fails only on some boards; check array sizes and index ranges"));
        }
        if (failed.stream().allMatch(result -> board(result).blockedCount() > 0)
                && results.stream()
                        .anyMatch(result -> board(result).blockedCount() == 0
                                && board(result).size() >= firstFailing)) {
            return Optional.of(
                    Explanation.of("fails only with blocked cells", "it fails only on boards with blocked cells"));
        }
        return Optional.empty();
    }

    private Board board(TestResult result) {
        return inputs.apply(result.test()).orElseThrow().board();
    }

    private static long distinct(List<TestResult> results, Function<TestResult, Output> output) {
        return results.stream().map(output).distinct().count();
    }

    private static List<TestResult> having(List<TestResult> results, Predicate<TestResult> test) {
        return results.stream().filter(test).toList();
    }
}
