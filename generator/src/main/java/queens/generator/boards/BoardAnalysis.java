package queens.generator.boards;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Placement;

/**
 * What decides a 2n-queens board's answer.
 *
 * @param placements how many placements one colour has
 * @param deciding the blocked cells that would each change the answer if that one alone were allowed
 */
public record BoardAnalysis(int placements, boolean solvable, List<Cell> deciding) {
    public static final int MAX_SIZE = 12;

    /** Sorts the open board's placements by how many blocked cells they use: none, one, or more. */
    public static BoardAnalysis of(Board board, List<Placement> onOpenBoard) {
        List<Placement> valid = new ArrayList<>();
        Map<Cell, List<Placement>> oneCellShort = new HashMap<>();
        for (Placement placement : onOpenBoard) {
            int blocked = 0;
            int blockedRow = 0;
            for (int row = 0; row < board.size() && blocked < 2; row++) {
                if (!board.isAllowed(row, placement.columns().get(row))) {
                    blocked++;
                    blockedRow = row;
                }
            }
            if (blocked == 0) {
                valid.add(placement);
            } else if (blocked == 1) {
                oneCellShort
                        .computeIfAbsent(
                                new Cell(blockedRow, placement.columns().get(blockedRow)), cell -> new ArrayList<>())
                        .add(placement);
            }
        }
        List<Cell> deciding = board.blockedCells().stream()
                .filter(cell -> anyDisjoint(oneCellShort.getOrDefault(cell, List.of()), valid))
                .toList();
        return new BoardAnalysis(valid.size(), anyDisjoint(valid, valid), deciding);
    }

    private static boolean anyDisjoint(List<Placement> blacks, List<Placement> whites) {
        for (Placement black : blacks) {
            for (Placement white : whites) {
                if (!black.sharesCellWith(white)) {
                    return true;
                }
            }
        }
        return false;
    }
}
