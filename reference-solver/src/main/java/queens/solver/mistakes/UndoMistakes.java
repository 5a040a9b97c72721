package queens.solver.mistakes;

import java.util.List;
import java.util.function.Function;
import queens.board.Board;

/** The 2n-queens mistakes that depend on the search's state: undoing a move, and where the other colour stands. */
final class UndoMistakes {
    private UndoMistakes() {}

    static List<Mistake> all() {
        return List.of(
                mistake("marks-stay", board -> new MarkingSearch(board) {
                    @Override
                    void clearColumn(int colour, int column) {
                        if (colour == BLACK) {
                            super.clearColumn(colour, column);
                        }
                    }
                }),
                mistake("first-colour-stays", board -> new MarkingSearch(board) {
                    @Override
                    void freeCell(int colour, int row, int column) {
                        free[row] |= colour == WHITE ? 1 << column : 0;
                    }
                }),
                mistake("undo-opens-cells", board -> new MarkingSearch(board) {
                    @Override
                    void afterCell(int colour, int row, int column) {
                        free[row] |= 1 << column;
                    }
                }),
                mistake("undo-clears-both-colours", board -> new MarkingSearch(board) {
                    @Override
                    void clearDiagonals(int colour, int row, int column) {
                        super.clearDiagonals(BLACK, row, column);
                        super.clearDiagonals(WHITE, row, column);
                    }
                }),
                mistake("colours-shield", board -> new MarkingSearch(board) {
                    @Override
                    boolean isSafe(int colour, int row, int column) {
                        for (int slope = -1; slope <= 1; slope++) {
                            for (int r = row - 1, c = column + slope;
                                    r >= 0 && (colour == BLACK || queens[BLACK][r] != c);
                                    r--, c += slope) {
                                if (queens[colour][r] == c) {
                                    return false;
                                }
                            }
                        }
                        return true;
                    }
                }));
    }

    private static Mistake mistake(String name, Function<Board, MarkingSearch> search) {
        return new Mistake(name, MarkingSearch.model(search));
    }
}
