import java.util.Scanner;

public class Main {
    static int n;
    static int count = 0;
    static int[][] board;

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        n = scanner.nextInt();
        board = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                board[i][j] = scanner.nextInt();
            }
        }
        solve(0, 2);
        System.out.println(count);
    }

    // 2 means a black queen and 3 means a white queen
    public static void solve(int row, int mark) {
        if (row == n) {
            if (mark == 2) {
                solve(0, 3);
            } else {
                count++;
            }
            return;
        }
        for (int column = 0; column < n; column++) {
            if (board[row][column] == 1 && check(row, column, mark)) {
                board[row][column] = mark;
                solve(row + 1, mark);
                board[row][column] = 1;
            }
        }
    }

    public static boolean check(int row, int column, int mark) {
        for (int up = 1; up <= row; up++) {
            if (board[row - up][column] == mark) {
                return false;
            }
            if (column - up >= 0 && board[row - up][column - up] == mark) {
                return false;
            }
            if (column + up < n && board[row - up][column + up] == mark) {
                return false;
            }
        }
        return true;
    }
}
