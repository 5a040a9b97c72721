import java.util.Scanner;

public class Main {
    static int n;
    static int answer;
    static int[][] board = new int[10][10];
    static boolean[][] columns = new boolean[2][10];
    static boolean[][] rising = new boolean[2][10];
    static boolean[][] falling = new boolean[2][20];

    static void mark(int color, int row, int col, boolean value) {
        columns[color][col] = value;
        rising[color][row + col] = value;
        falling[color][row - col + n] = value;
    }

    static void dfs(int color, int row) {
        if (row == n) {
            if (color == 1) {
                answer++;
            } else {
                dfs(1, 0);
            }
            return;
        }
        for (int col = 0; col < n; col++) {
            boolean diagonal = rising[color][row + col] || falling[color][row - col + n];
            if (board[row][col] == 1 && !columns[color][col] && !diagonal) {
                board[row][col] = 0;
                mark(color, row, col, true);
                dfs(color, row + 1);
                mark(color, row, col, false);
                board[row][col] = 1;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                board[i][j] = in.nextInt();
            }
        }
        dfs(0, 0);
        System.out.println(answer);
    }
}
