import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;

/** Counts the solutions of the 2n-queens problem. */
public class Main {

    private static long solutionCount;

    /** Immutable description of the playing field. */
    private static final class Chessboard {
        private static final int BLOCKED = 0;
        private final int[][] squares;

        Chessboard(final Scanner source) {
            final int width = source.nextInt();
            this.squares = new int[width][];
            for (int row = 0; row < width; row++) {
                this.squares[row] = IntStream.generate(source::nextInt).limit(width).toArray();
            }
        }

        int getWidth() {
            return squares.length;
        }

        boolean isUsable(final int row, final int column) {
            return squares[row][column] != BLOCKED;
        }
    }

    /** The queens of one colour, one for each filled row. */
    private static final class Team {
        private final List<Integer> columns = new ArrayList<>();

        int nextRow() {
            return columns.size();
        }

        boolean occupies(final int row, final int column) {
            return columns.get(row) == column;
        }

        boolean accepts(final int column) {
            for (int earlier = 0; earlier < nextRow(); earlier++) {
                final int distance = Math.abs(columns.get(earlier) - column);
                if (distance == 0 || distance == nextRow() - earlier) {
                    return false;
                }
            }
            return true;
        }

        void withQueen(final int column, final Runnable continuation) {
            columns.add(column);
            continuation.run();
            columns.remove(columns.size() - 1);
        }
    }

    private final Chessboard chessboard;
    private final Team blackTeam = new Team();
    private final Team whiteTeam = new Team();

    private Main(final Chessboard chessboard) {
        this.chessboard = chessboard;
    }

    private void placeBlackQueens() {
        final int row = blackTeam.nextRow();
        if (row == chessboard.getWidth()) {
            placeWhiteQueens();
            return;
        }
        for (int column = 0; column < chessboard.getWidth(); column++) {
            if (chessboard.isUsable(row, column) && blackTeam.accepts(column)) {
                blackTeam.withQueen(column, this::placeBlackQueens);
            }
        }
    }

    private void placeWhiteQueens() {
        final int row = whiteTeam.nextRow();
        if (row == chessboard.getWidth()) {
            solutionCount++;
            return;
        }
        for (int column = 0; column < chessboard.getWidth(); column++) {
            final boolean vacant = chessboard.isUsable(row, column) && !blackTeam.occupies(row, column);
            if (vacant && whiteTeam.accepts(column)) {
                whiteTeam.withQueen(column, this::placeWhiteQueens);
            }
        }
    }

    public static void main(final String[] args) {
        try (Scanner source = new Scanner(System.in)) {
            new Main(new Chessboard(source)).placeBlackQueens();
        }
        System.out.println(solutionCount);
    }
}
