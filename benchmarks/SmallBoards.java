import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import queens.board.Board;
import queens.board.Problem;
import queens.solver.Solver;

/** Times 10,000 nearly open boards with n = 8 on one thread, in a JVM that has solved nothing yet. */
class SmallBoards {
    public static void main(String[] arguments) {
        Random random = new Random(1);
        List<Board> boards = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            boards.add(Board.of(8, (row, column) -> random.nextInt(20) > 0));
        }
        long start = System.nanoTime();
        long sum = 0;
        for (Board board : boards) {
            sum += Solver.count(Problem.TWO_N_QUEENS, board);
        }
        long millis = (System.nanoTime() - start) / 1_000_000;
        System.out.println("10,000 boards with n = 8: " + millis + " ms (the answers add up to " + sum + ")");
    }
}
