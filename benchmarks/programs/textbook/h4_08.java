import java.util.Scanner;

public class Main {
    static int n;
    static int count = 0;
    static int[][] chess;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        chess = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                chess[i][j] = sc.nextInt();
            }
        }
        sc.close();
        place(0, new int[n], true);
        System.out.println(count);
    }

    private static void place(int row, int[] queens, boolean first) {
        if (row == n) {
            if (first) {
                // black is done, now white
                place(0, new int[n], false);
            } else {
                count++;
            }
            return;
        }
        for (int j = 0; j < n; j++) {
            if (chess[row][j] == 1 && isValid(queens, row, j)) {
                queens[row] = j;
                chess[row][j] = 0;
                place(row + 1, queens, first);
                chess[row][j] = 1;
            }
        }
    }

    private static boolean isValid(int[] queens, int row, int col) {
        for (int i = 0; i < row; i++) {
            if (queens[i] == col) {
                return false;
            }
            if (Math.abs(row - i) == Math.abs(col - queens[i])) {
                return false;
            }
        }
        return true;
    }
}
