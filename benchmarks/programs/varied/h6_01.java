import java.util.Scanner;

public class Main {
    static int n;
    static int count = 0;
    static int[] free = new int[10];

    // white queens go on whatever is left
    static void putWhite(int row, int col, int left, int right) {
        if (row == n) {
            count++;
            return;
        }
        for (int i = 0; i < n; i++) {
            int bit = 1 << i;
            if ((free[row] & bit) != 0 && ((col | left | right) & bit) == 0) {
                putWhite(row + 1, col | bit, (left | bit) << 1, (right | bit) >> 1);
            }
        }
    }

    // black queens first
    static void putBlack(int row, int col, int left, int right) {
        if (row == n) {
            putWhite(0, 0, 0, 0);
            return;
        }
        for (int i = 0; i < n; i++) {
            int bit = 1 << i;
            if ((free[row] & bit) != 0 && ((col | left | right) & bit) == 0) {
                free[row] -= bit;
                putBlack(row + 1, col | bit, (left | bit) << 1, (right | bit) >> 1);
                free[row] += bit;
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int x = sc.nextInt();
                if (x == 1) {
                    free[i] += 1 << j;
                }
            }
        }
        putBlack(0, 0, 0, 0);
        System.out.println(count);
    }
}
