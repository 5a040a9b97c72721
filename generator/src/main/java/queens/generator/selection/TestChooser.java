package queens.generator.selection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Problem;
import queens.board.Rules;
import queens.generator.Family;
import queens.generator.SuiteRequest;
import queens.generator.boards.SeededRandom;
import queens.solver.Solver;
import queens.solver.mistakes.Mistake;
import queens.support.Message;
import queens.support.RequestException;

/**
 * Chooses a suite greedily. The samples and every open board come first. Then each step takes the board of the pool
 * that adds most: a mistake not yet caught, then one caught only once, then the structural {@link Goal}s.
 */
public final class TestChooser {
    public static final int SAMPLE_SIZE = 4;
    private static final int DEFAULT_COUNT = 30;
    private static final int MAX_COUNT = 2000;
    private static final int TOP_SIZES = 3;
    private static final int QUICK_TO_SOLVE = 14;
    private static final int ZERO_PERCENT = 30;

    private final SuiteRequest request;
    private final List<Mistake> mistakes;
    private final CandidateProfile.Maker profiles;
    private final Coverage coverage = new Coverage();
    private final List<Choice> chosen = new ArrayList<>();
    private int zeros;

    public record Choice(Candidate candidate, boolean sample, String purpose) {}

    /**
     * The tests to generate.
     *
     * @param uncaught mistakes that some board in the pool would catch, had there been room for it
     */
    public record Plan(List<Choice> choices, List<Mistake> uncaught) {}

    public TestChooser(SuiteRequest request, List<Mistake> mistakes) {
        this.request = request;
        this.mistakes = mistakes;
        this.profiles = new CandidateProfile.Maker(request.problem(), request.maxSize());
    }

    /**
     * Chooses the tests.
     *
     * @param existing tests that count towards the suite and what it covers
     * @param avoided boards that only must not be repeated
     */
    public Plan plan(List<Board> existing, List<Board> avoided) throws RequestException {
        requireFeasible();
        existing.parallelStream()
                .map(board -> profiles.of(new Candidate(board, "", ""), mistakes))
                .toList()
                .forEach(coverage::add);
        avoided.forEach(coverage::exclude);
        takeRequired();
        int room = request.count().isPresent() ? request.count().getAsInt() - existing.size() : DEFAULT_COUNT;
        if (room < chosen.size()) {
            int needed = chosen.size() + existing.size();
            throw new RequestException(
                    existing.isEmpty()
                            ? Message.of("generator.too-few", needed, request.maxSize())
                            : Message.of(
                                    "generator.too-few-with-included", needed, existing.size(), request.maxSize()));
        }
        takeNearlyOpen(room);
        List<Mistake> wanted = mistakes.stream().filter(coverage::wants).toList();
        List<CandidateProfile> pool =
                CandidatePool.of(request.problem(), request.maxSize(), request.seed(), room).parallelStream()
                        .map(candidate -> profiles.of(candidate, wanted))
                        .toList();
        fill(pool, room, existing.isEmpty() || request.count().isPresent());
        if (request.count().isPresent() && chosen.size() < room) {
            int found = chosen.size() + existing.size();
            throw new RequestException(
                    Rules.of(request.problem()).blockedCells()
                            ? Message.of("generator.few-distinct", found, request.maxSize())
                            : Message.of("generator.few-sizes", found, request.maxSize()));
        }
        chosen.sort(Comparator.comparing((Choice choice) -> !choice.sample())
                .thenComparingInt(choice -> choice.candidate().board().size())
                .thenComparingInt(choice -> choice.candidate().board().blockedCount()));
        return new Plan(
                chosen,
                wanted.stream()
                        .filter(mistake -> !coverage.isCaught(mistake)
                                && pool.stream()
                                        .anyMatch(profile -> profile.catches().contains(mistake)))
                        .toList());
    }

    /** The boards that the statement shows. */
    public static List<Board> samples(Problem problem) {
        Board open = Board.open(SAMPLE_SIZE);
        return Rules.of(problem).blockedCells() ? List.of(open, open.with(new Cell(0, 1), false)) : List.of(open);
    }

    /** A small board within the bound that catches each mistake; those that none is found for are left out. */
    public static Map<Mistake, Board> catchingBoards(Problem problem, List<Mistake> mistakes, int maxSize) {
        Map<Mistake, Board> found = new LinkedHashMap<>();
        List<Board> boards = mistakes.isEmpty()
                ? List.of()
                : CandidatePool.of(problem, Math.min(maxSize, Mistake.MAX_SIZE), SuiteRequest.DEFAULT_SEED, 0).stream()
                        .map(Candidate::board)
                        .sorted(Comparator.comparingInt(Board::size).thenComparingInt(Board::blockedCount))
                        .toList();
        for (Mistake mistake : mistakes) {
            boards.stream()
                    .filter(board -> mistake.isCaughtBy(board, Solver.count(problem, board)))
                    .findFirst()
                    .ifPresent(board -> found.put(mistake, board));
        }
        return found;
    }

    private void requireFeasible() throws RequestException {
        if (request.maxSize() < SAMPLE_SIZE
                || request.maxSize() > request.problem().sizeLimit()) {
            throw new RequestException(Message.of(
                    "generator.bad-bound",
                    SAMPLE_SIZE,
                    request.problem().sizeLimit(),
                    request.problem(),
                    request.maxSize()));
        }
        if (request.count().orElse(0) > MAX_COUNT) {
            throw new RequestException(Message.of("generator.too-many", MAX_COUNT));
        }
    }

    private void takeRequired() {
        for (Board sample : samples(request.problem())) {
            take(
                    profiles.of(
                            sample.blockedCount() == 0
                                    ? Candidate.open(SAMPLE_SIZE)
                                    : new Candidate(sample, Family.SINGLE_CELL.id(), ""),
                            mistakes),
                    true,
                    "sample in the statement");
        }
        for (int size = 1; size <= request.maxSize(); size++) {
            if (!coverage.hasAlike(Board.open(size))) {
                String reason =
                        size == request.maxSize() ? "largest answer and slowest search" : "open board for n = " + size;
                take(profiles.of(Candidate.open(size), mistakes), false, reason);
            }
        }
    }

    /**
     * Above the contest's bound, a slow search with a table for the open boards must not pass. So each of the top sizes gets
     * a board with one blocked cell and no symmetry, and the largest one with three as well, as far as there is room.
     */
    private void takeNearlyOpen(int room) {
        if (!Rules.of(request.problem()).blockedCells()) {
            return;
        }
        SeededRandom random = new SeededRandom(request.seed());
        int top = request.maxSize();
        for (int size = top;
                size > Math.max(request.problem().contestSize(), top - TOP_SIZES) && chosen.size() < room;
                size--) {
            Candidate single = singleCell(size, random);
            if (coverage.hasAlike(single.board().representative())) {
                continue;
            }
            take(profiles.of(single, mistakes), false, "nearly open, so no table of open boards has it");
            if (size == top && top <= QUICK_TO_SOLVE && chosen.size() < room) {
                Board board = single.board();
                while (board.blockedCount() < 3 || board.symmetries().size() > 1) {
                    board = board.with(new Cell(random.below(size), random.below(size)), false);
                }
                take(
                        profiles.of(new Candidate(board, Family.RANDOM.id(), ""), mistakes),
                        false,
                        "nearly open, with several blocked cells");
            }
        }
    }

    private Candidate singleCell(int size, SeededRandom random) {
        for (int attempt = 0; ; attempt++) {
            long seed = random.seed();
            Board board = Family.SINGLE_CELL.board(size, seed).orElseThrow();
            // A suite that is being extended may have all such boards already.
            if (board.symmetries().size() == 1
                    && (!coverage.hasAlike(board.representative()) || attempt > size * size)) {
                return new Candidate(board, Family.SINGLE_CELL.id(), "" + seed);
            }
        }
    }

    private void fill(List<CandidateProfile> pool, int room, boolean fillAllRoom) {
        int maxZeros = room * ZERO_PERCENT / 100;
        while (chosen.size() < room) {
            List<CandidateProfile> eligible = pool.stream()
                    .filter(profile ->
                            !coverage.hasAlike(profile.representative()) && (!profile.zero() || zeros < maxZeros))
                    .toList();
            if (eligible.isEmpty()) {
                return;
            }
            CandidateProfile best = best(eligible);
            if (!fillAllRoom && coverage.gain(best) < Goal.ESSENTIAL) {
                return;
            }
            if (coverage.gain(best) == 0) {
                coverage.forgetGoals();
                best = best(eligible);
            }
            take(best, false, "");
        }
    }

    /** The first of those that add most. */
    private CandidateProfile best(List<CandidateProfile> eligible) {
        CandidateProfile best = eligible.get(0);
        int most = -1;
        for (CandidateProfile profile : eligible) {
            int gain = coverage.gain(profile);
            if (gain > most) {
                most = gain;
                best = profile;
            }
        }
        return best;
    }

    private void take(CandidateProfile profile, boolean sample, String reason) {
        List<String> reasons = Stream.concat(Stream.of(reason), coverage.add(profile).stream())
                .filter(text -> !text.isEmpty())
                .toList();
        zeros += profile.zero() ? 1 : 0;
        String purpose = reasons.isEmpty()
                ? "another board for n = " + profile.candidate().board().size()
                : String.join("; ", reasons);
        chosen.add(new Choice(profile.candidate(), sample, purpose));
    }
}
