package queens.solver.mistakes;

import java.util.ArrayList;
import java.util.List;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Placement;

/** Wrong ideas of when two queens attack, with the placements that a search finds under each. Not part of the API. */
public enum AttackSlip {
    ONE_DIAGONAL,
    NEAR_DIAGONALS,
    ABSOLUTE_DIAGONAL,
    WRAPPED_DIAGONALS,
    /** The diagonals are numbered up to 2n - 2, and those from n on are never marked. */
    SHORT_DIAGONAL_ARRAYS;

    /** In lexicographic order. It is plain backtracking, for boards up to {@link Mistake#MAX_SIZE}. */
    public List<Placement> placements(Board board) {
        List<Placement> found = new ArrayList<>();
        extend(board, new ArrayList<>(), found);
        return found;
    }

    private void extend(Board board, List<Integer> columns, List<Placement> found) {
        int row = columns.size();
        if (row == board.size()) {
            found.add(new Placement(columns));
            return;
        }
        for (int column = 0; column < board.size(); column++) {
            boolean safe = board.isAllowed(row, column);
            for (int above = 0; safe && above < row; above++) {
                safe = columns.get(above) != column
                        && !shareDiagonal(new Cell(above, columns.get(above)), new Cell(row, column), board.size());
            }
            if (safe) {
                columns.add(column);
                extend(board, columns, found);
                columns.remove(row);
            }
        }
    }

    private boolean shareDiagonal(Cell upper, Cell lower, int size) {
        int rising = upper.row() + upper.column();
        int falling = upper.row() - upper.column();
        int otherRising = lower.row() + lower.column();
        int otherFalling = lower.row() - lower.column();
        return switch (this) {
            case ONE_DIAGONAL -> rising == otherRising;
            case NEAR_DIAGONALS -> lower.row() == upper.row() + 1 && upper.attacks(lower);
            case ABSOLUTE_DIAGONAL -> rising == otherRising || Math.abs(falling) == Math.abs(otherFalling);
            case WRAPPED_DIAGONALS -> (rising - otherRising) % size == 0 || (falling - otherFalling) % size == 0;
            case SHORT_DIAGONAL_ARRAYS ->
                (rising == otherRising && rising < size) || (falling == otherFalling && falling <= 0);
        };
    }
}
