package queens.generator.selection;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import queens.board.Board;
import queens.board.Placement;
import queens.board.Problem;
import queens.board.Rules;
import queens.generator.boards.BoardAnalysis;
import queens.solver.Solver;
import queens.solver.mistakes.Mistake;

/**
 * What a candidate would bring to a suite.
 *
 * @param representative the same for boards that are alike under symmetry
 * @param zero whether the answer is 0
 * @param deciding how many of its blocked cells each decide the answer
 */
record CandidateProfile(
        Candidate candidate,
        Board representative,
        boolean zero,
        int deciding,
        List<Goal> goals,
        List<Mistake> catches) {
    /** Makes profiles, sharing the open boards' placements between them. Safe to use from several threads. */
    static final class Maker {
        private final Problem problem;
        private final int maxSize;
        private final Map<Integer, List<Placement>> onOpenBoard = new ConcurrentHashMap<>();

        Maker(Problem problem, int maxSize) {
            this.problem = problem;
            this.maxSize = maxSize;
        }

        CandidateProfile of(Candidate candidate, List<Mistake> mistakes) {
            Board board = candidate.board();
            List<Mistake> catches = List.of();
            if (board.size() <= Mistake.MAX_SIZE) {
                long answer = Solver.count(problem, board);
                catches = mistakes.stream()
                        .filter(mistake -> mistake.isCaughtBy(board, answer))
                        .toList();
            }
            if (!Rules.of(problem).blockedCells()) {
                return new CandidateProfile(candidate, board.representative(), false, 0, List.of(), catches);
            }
            BoardAnalysis analysis = board.size() > BoardAnalysis.MAX_SIZE
                    ? new BoardAnalysis(2, true, List.of())
                    : BoardAnalysis.of(
                            board,
                            onOpenBoard.computeIfAbsent(board.size(), size -> Solver.placements(Board.open(size))));
            return new CandidateProfile(
                    candidate,
                    board.representative(),
                    !analysis.solvable(),
                    analysis.deciding().size(),
                    Goal.structural(board, analysis, maxSize),
                    catches);
        }
    }
}
