package queens.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import queens.board.Board;
import queens.board.Placement;
import queens.board.Problem;

/** The fast solver. Its answers never depend on the number of threads. */
public final class Solver {
    private Solver() {}

    public static long count(Problem problem, Board board) {
        List<Placement> all = placements(board);
        if (problem == Problem.N_QUEENS) {
            return all.size();
        }
        long pairs = 0;
        for (Placement black : all) {
            for (Placement white : all) {
                pairs += black.sharesCellWith(white) ? 0 : 1;
            }
        }
        return pairs;
    }

    /** Every placement of one colour, in lexicographic order. */
    public static List<Placement> placements(Board board) {
        List<Placement> all = new ArrayList<>();
        PlacementSearch.forEach(
                PlacementSearch.allowedMasks(board),
                columns -> all.add(new Placement(Arrays.stream(columns).boxed().toList())));
        return all;
    }
}
