import java.util.*;

public class Main {
    static int n;
    static int ans;
    static int[][] a = new int[10][10];
    static boolean[] col1 = new boolean[10], dg1 = new boolean[20], udg1 = new boolean[20];
    static boolean[] col2 = new boolean[10], dg2 = new boolean[20], udg2 = new boolean[20];

    //先放黑皇后，放过的位置记为2
    public static void dfs1(int u) {
        if (u == n) {
            dfs2(0);
            return;
        }
        for (int i = 0; i < n; i++) {
            if (a[u][i] == 1 && !col1[i] && !dg1[u + i] && !udg1[n - u + i]) {
                col1[i] = dg1[u + i] = udg1[n - u + i] = true;
                a[u][i] = 2;
                dfs1(u + 1);
                a[u][i] = 1;
                col1[i] = dg1[u + i] = udg1[n - u + i] = false;
            }
        }
    }

    //再放白皇后
    public static void dfs2(int u) {
        if (u == n) {
            ans++;
            return;
        }
        for (int i = 0; i < n; i++) {
            if (a[u][i] == 1 && !col2[i] && !dg2[u + i] && !udg2[n - u + i]) {
                col2[i] = dg2[u + i] = udg2[n - u + i] = true;
                dfs2(u + 1);
                col2[i] = dg2[u + i] = udg2[n - u + i] = false;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                a[i][j] = in.nextInt();
            }
        }
        dfs1(0);
        System.out.println(ans);
        in.close();
    }
}
