import java.util.Scanner;

public class Main {
    static int n, ans;
    static int[][] map;
    static boolean[][] col, sum, diff;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        map = new int[n][n];
        col = new boolean[2][n];
        sum = new boolean[2][2 * n];
        diff = new boolean[2][2 * n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                map[i][j] = in.nextInt();
            }
        }
        dfs(0, 0);
        System.out.println(ans);
    }

    static void dfs(int k, int x) {
        if (x == n) {
            if (k == 1) {
                ans++;
            } else {
                dfs(1, 0);
            }
            return;
        }
        for (int y = 0; y < n; y++) {
            int s = x + y;
            int d = x - y;
            if (map[x][y] == 0 || col[k][y] || sum[k][s] || diff[k][d]) {
                continue;
            }
            map[x][y] = 0;
            col[k][y] = sum[k][s] = diff[k][d] = true;
            dfs(k, x + 1);
            col[k][y] = sum[k][s] = diff[k][d] = false;
            map[x][y] = 1;
        }
    }
}
