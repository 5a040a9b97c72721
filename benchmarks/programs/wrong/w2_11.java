import java.util.Scanner;

public class Main {
    static final int BLACK = 2;
    static final int WHITE = 3;
    static int n;
    static int[][] chess = new int[8][8];

    public static boolean underAttack(int row, int col, int queen) {
        for (int i = 0; i < row; i++) {
            for (int j = 0; j < n; j++) {
                if (chess[i][j] != queen) {
                    continue;
                }
                if (j == col || i + j == row + col || i - j == row - col) {
                    return true;
                }
            }
        }
        return false;
    }

    public static int count(int row, int queen) {
        if (row == n && queen == BLACK) {
            return count(0, WHITE);
        }
        if (row == n) {
            return 1;
        }
        int sum = 0;
        for (int col = 0; col < n; col++) {
            if (chess[row][col] == 1 && !underAttack(row, col, queen)) {
                chess[row][col] = queen;
                sum = count(row + 1, queen);
                chess[row][col] = 1;
            }
        }
        return sum;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                chess[i][j] = input.nextInt();
            }
        }
        System.out.println(count(0, BLACK));
    }
}
