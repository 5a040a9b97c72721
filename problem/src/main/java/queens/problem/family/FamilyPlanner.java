package queens.problem.family;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.board.Board;
import queens.board.Notation;
import queens.board.Notation.Case;
import queens.generator.boards.SeededRandom;
import queens.problem.ProblemInput;
import queens.problem.SuitePlanner;
import queens.problem.WrongProgram;
import queens.solver.mistakes.Mistake;
import queens.support.Message;
import queens.support.RequestException;

/** Chooses a family problem's tests: the sample, the cases that every suite needs, and then those that catch the most. */
final class FamilyPlanner {
    private static final int USUAL_COUNT = 30;
    private static final int CATCHES_WANTED = 2;
    private static final int WORTH_OF_A_CATCH = 1000;
    private static final int POOL_ROUNDS = 4;
    private static final int TOP_SIZES = 3;

    private final Variant variant;
    private final CaseSchedule schedule;
    private final int bound;
    private final Random seeds;
    private final Set<ProblemInput> seen;
    private final List<SuitePlanner.PlannedTest> planned = new ArrayList<>();
    private final Map<String, Integer> catches = new HashMap<>();
    private final Set<List<Integer>> decided = new HashSet<>();

    /**
     * What an input would bring.
     *
     * @param cells the size, row and column of each blocked cell, if the answer is not 0, so that the cell may matter
     */
    private record Profile(ProblemInput input, List<String> mistakes, Set<List<Integer>> cells) {}

    FamilyPlanner(Variant variant, int bound, long seed, List<ProblemInput> taken) {
        this.variant = variant;
        this.schedule = new CaseSchedule(variant);
        this.bound = bound;
        this.seeds = new Random(seed);
        this.seen = new HashSet<>(taken);
    }

    List<SuitePlanner.PlannedTest> plan(Optional<Integer> count) throws IOException {
        if (variant.sampleInput().size() <= bound) {
            take(profile(variant.sampleInput()), true, "sample in the statement");
        }
        required().forEach((cases, purpose) -> take(profile(variant.input(cases)), false, purpose));
        if (count.isPresent() && count.get() < planned.size()) {
            throw new RequestException(Message.of("problem.too-few", planned.size()));
        }
        List<Profile> pool = new ArrayList<>();
        for (int round = 0; round < POOL_ROUNDS + count.orElse(0) / USUAL_COUNT; round++) {
            for (int size = 1; size <= Math.min(bound, Mistake.MAX_SIZE); size++) {
                schedule.round(size, round, seeds)
                        .filter(input -> !seen.contains(input))
                        .map(this::profile)
                        .forEach(pool::add);
            }
        }
        while (planned.size() < count.orElse(USUAL_COUNT)) {
            Optional<Profile> best = pool.stream()
                    .filter(profile -> !seen.contains(profile.input()))
                    .max(Comparator.comparingInt(this::gain));
            if (best.isEmpty() && count.isPresent()) {
                throw new RequestException(Message.of("problem.too-many", planned.size()));
            }
            if (best.isEmpty() || (count.isEmpty() && gain(best.get()) == 0)) {
                break;
            }
            take(best.get(), false, "");
        }
        planned.sort(Comparator.comparing((SuitePlanner.PlannedTest test) -> !test.sample())
                .thenComparing(SuitePlanner.PlannedTest::input, ProblemInput.SMALLEST_FIRST));
        return planned;
    }

    /** Each with its purpose. */
    private Map<List<Case>, String> required() {
        Notation notation = variant.notation();
        Map<List<Case>, String> tests = new LinkedHashMap<>();
        List<Case> all = everyPlainCase();
        if (notation.statesSize() || notation.hasGrid()) {
            all.forEach(one ->
                    tests.put(List.of(one), "open board for n = " + one.board().size()));
        }
        if (notation.maxCases() >= all.size() && all.size() > 1) {
            tests.put(all, "every case, in order");
            tests.put(
                    new SeededRandom(seeds.nextLong())
                            .shuffled(Stream.concat(all.stream(), all.stream())
                                    .limit(notation.maxCases())
                                    .toList()),
                    "cases that come again, in no order");
        } else if (notation.maxCases() > 1) {
            tests.put(schedule.several(bound, notation.maxCases(), seeds), "as many cases as a file may have");
        }
        if (notation.hasGrid()) {
            tests.put(List.of(Case.of(Board.of(bound, (row, column) -> false))), "every cell blocked");
            // A table of the open boards' answers must not pass.
            for (int size = Math.max(notation.leastSize(), bound - TOP_SIZES + 1); size <= bound; size++) {
                tests.putIfAbsent(
                        List.of(Case.of(CaseSchedule.blocking(size, Math.min(size, 3), seeds))),
                        "nearly open, and as slow to search");
            }
            tests.putIfAbsent(
                    List.of(Case.of(Board.of(bound, (row, column) -> row != column && row + column != bound - 1))),
                    "both diagonals blocked");
        }
        if (variant.mistakes().contains(FamilyMistake.SEARCHES_FOR_EVERY_QUERY)) {
            tests.put(
                    Collections.nCopies(FamilyMistake.TOO_MANY_SEARCHES, Case.of(Board.open(bound))),
                    "the largest n, asked again and again");
        }
        return tests;
    }

    /** Every case that has no blocked cell. */
    private List<Case> everyPlainCase() {
        int side = Notation.CHESSBOARD;
        return switch (variant.notation().form()) {
            case CELL ->
                IntStream.range(0, side * side)
                        .mapToObj(cell -> Case.onChessboard(1 + cell / side, 1 + cell % side))
                        .toList();
            case RANK ->
                IntStream.rangeClosed(1, Notation.RANKS)
                        .mapToObj(Case::onChessboard)
                        .toList();
            default ->
                IntStream.rangeClosed(variant.notation().leastSize(), bound)
                        .mapToObj(size -> Case.of(Board.open(size)))
                        .toList();
        };
    }

    private Profile profile(ProblemInput input) {
        List<Case> cases = CasesInput.casesOf(input);
        List<FoundPlacements> found = variant.answer().search(cases);
        String answer = variant.answer().print(cases, found).strip();
        Set<List<Integer>> cells = new HashSet<>();
        for (int i = 0; i < cases.size(); i++) {
            Board board = cases.get(i).board();
            if (found.get(i).count() > 0) {
                board.blockedCells().forEach(cell -> cells.add(List.of(board.size(), cell.row(), cell.column())));
            }
        }
        return new Profile(
                input,
                variant.mistakes().stream()
                        .map(mistake -> mistake.in(variant))
                        .filter(mistake -> mistake.isCaughtBy(input, answer).orElse(false))
                        .map(WrongProgram::name)
                        .toList(),
                cells);
    }

    private int gain(Profile profile) {
        return WORTH_OF_A_CATCH * wanted(profile).size()
                + (int) profile.cells().stream()
                        .filter(cell -> !decided.contains(cell))
                        .count();
    }

    private List<String> wanted(Profile profile) {
        return profile.mistakes().stream()
                .filter(mistake -> catches.getOrDefault(mistake, 0) < CATCHES_WANTED)
                .toList();
    }

    private void take(Profile profile, boolean sample, String reason) {
        if (!seen.add(profile.input())) {
            return;
        }
        List<String> wanted = wanted(profile);
        String purpose = Stream.of(reason, wanted.isEmpty() ? "" : "catches " + String.join(" + ", wanted))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        planned.add(new SuitePlanner.PlannedTest(
                profile.input(),
                sample,
                !purpose.isEmpty()
                        ? purpose
                        : gain(profile) > 0
                                ? "blocks cells that no other test blocks"
                                : "another input for n = " + profile.input().size()));
        profile.mistakes().forEach(mistake -> catches.merge(mistake, 1, Integer::sum));
        decided.addAll(profile.cells());
    }
}
