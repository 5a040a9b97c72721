import java.util.Scanner;

public class Main {
    static int n, ans;
    static int[][] a = new int[10][10];
    static boolean[][] col = new boolean[2][10];
    static boolean[][] d1 = new boolean[2][20];
    static boolean[][] d2 = new boolean[2][20];

    static void dfs(int r, int k) {
        if (r == n) {
            if (k == 0)
                dfs(0, 1);
            else
                ans++;
            return;
        }
        for (int c = 0; c < n; c++) {
            int x = r + c;
            int y = r - c;
            if (a[r][c] == 0 || col[k][c] || d1[k][x] || d2[k][y])
                continue;
            a[r][c] = 0;
            col[k][c] = d1[k][x] = d2[k][y] = true;
            dfs(r + 1, k);
            col[k][c] = d1[k][x] = d2[k][y] = false;
            a[r][c] = 1;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                a[i][j] = sc.nextInt();
        dfs(0, 0);
        System.out.println(ans);
    }
}
