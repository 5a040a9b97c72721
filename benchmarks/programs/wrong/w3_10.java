import java.util.*;

public class Main {
    static int n;
    static int total = 0;
    static int[][] chess = new int[9][9];
    static int[] black = new int[9];
    static int[] white = new int[9];

    static boolean canPlace(int[] queen, int row, int col) {
        for (int i = 0; i < row; i++) {
            if (queen[i] == col) {
                return false;
            }
            if (row - i == col - queen[i]) {
                return false;
            }
        }
        return true;
    }

    static void put(int row) {
        if (row == n) {
            total++;
            return;
        }
        for (int i = 0; i < n; i++) {
            if (chess[row][i] == 1 && canPlace(black, row, i)) {
                black[row] = i;
                for (int j = 0; j < n; j++) {
                    if (j != i && chess[row][j] == 1 && canPlace(white, row, j)) {
                        white[row] = j;
                        put(row + 1);
                    }
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        n = scanner.nextInt();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                chess[i][j] = scanner.nextInt();
            }
        }
        put(0);
        System.out.println(total);
    }
}
