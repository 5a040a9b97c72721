import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static int n;
    static int[][] grid = new int[12][12];
    static boolean[][] queen = new boolean[12][12];
    static List<int[]> list = new ArrayList<>();

    static boolean canPut(int x, int y) {
        // 往左上、正上、右上三个方向走
        for (int d = -1; d <= 1; d++) {
            int i = x - 1, j = y + d;
            while (i >= 1 && j >= 1 && j <= n) {
                if (queen[i][j]) {
                    return false;
                }
                i--;
                j += d;
            }
        }
        return grid[x][y] == 1;
    }

    static int search(int x, int[] path) {
        if (x > n) {
            // 和之前找到的方案配对
            int pairs = 0;
            for (int[] old : list) {
                int k = 1;
                while (k <= n && old[k] != path[k]) {
                    k++;
                }
                if (k > n) {
                    pairs++;
                }
            }
            list.add(path.clone());
            return pairs;
        }
        int sum = 0;
        for (int y = 1; y <= n; y++) {
            if (canPut(x, y)) {
                queen[x][y] = true;
                path[x] = y;
                sum += search(x + 1, path);
                queen[x][y] = false;
            }
        }
        return sum;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        n = scanner.nextInt();
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                grid[i][j] = scanner.nextInt();
            }
        }
        System.out.println(search(1, new int[n + 1]) * 2);
    }
}
