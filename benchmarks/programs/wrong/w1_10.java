import java.util.*;

public class Main {
    static int n;
    static int[][] grid;
    static int[] black;
    static int[] white;

    static boolean valid(int[] arr, int k) {
        for (int i = 1; i < k; i++) {
            if (arr[i] == arr[k] || Math.abs(arr[i] - arr[k]) == k - i) {
                return false;
            }
        }
        return grid[k][arr[k]] == 1;
    }

    static int solve(int k) {
        if (k == n) {
            return 1;
        }
        int ways = 0;
        for (int b = 1; b <= n; b++) {
            black[k] = b;
            if (!valid(black, k)) {
                continue;
            }
            for (int w = 1; w <= n; w++) {
                white[k] = w;
                if (w != b && valid(white, k)) {
                    ways += solve(k + 1);
                }
            }
        }
        return ways;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        n = scanner.nextInt();
        grid = new int[n + 1][n + 1];
        black = new int[n + 1];
        white = new int[n + 1];
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                grid[i][j] = scanner.nextInt();
            }
        }
        System.out.println(solve(1));
    }
}
