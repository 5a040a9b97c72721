import java.util.Scanner;

public class Main {
    static int n, ans;
    static int[][] a;
    static int[][] q;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        a = new int[n][n];
        q = new int[2][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                a[i][j] = sc.nextInt();
        dfs(0, 0);
        System.out.println(ans);
    }

    static void dfs(int r, int t) {
        if (r == n) {
            if (t == 0) {
                dfs(0, 1);
            } else {
                ans++;
            }
        }
        for (int c = 0; c < n; c++) {
            if (a[r][c] == 1 && check(r, c, t)) {
                a[r][c] = 0;
                q[t][r] = c;
                dfs(r + 1, t);
                a[r][c] = 1;
            }
        }
    }

    static boolean check(int r, int c, int t) {
        for (int i = 0; i < r; i++) {
            if (q[t][i] == c || Math.abs(q[t][i] - c) == r - i)
                return false;
        }
        return true;
    }
}
