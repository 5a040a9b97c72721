import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Wrong: counts each pair of placements once, though swapping the colours is another way. */
public class Main {
    static int n;
    static int[][] board;
    static List<int[]> placements = new ArrayList<>();

    static void place(int[] queens, int row) {
        if (row == n) {
            placements.add(queens.clone());
            return;
        }
        for (int c = 0; c < n; c++) {
            boolean safe = board[row][c] == 1;
            for (int r = 0; r < row; r++) safe &= queens[r] != c && Math.abs(queens[r] - c) != row - r;
            queens[row] = c;
            if (safe) place(queens, row + 1);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        board = new int[n][n];
        for (int i = 0; i < n * n; i++) board[i / n][i % n] = in.nextInt();
        place(new int[n], 0);
        long ways = 0;
        for (int i = 0; i < placements.size(); i++) {
            for (int j = 0; j < i; j++) {
                boolean apart = true;
                for (int r = 0; r < n; r++) apart &= placements.get(i)[r] != placements.get(j)[r];
                if (apart) ways++;
            }
        }
        System.out.println(ways);
    }
}
