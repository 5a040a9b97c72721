import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static int n;
    static int[][] g;
    static ArrayList<int[]> plans = new ArrayList<>();

    static void find(int[] p, int t) {
        if (t == n) {
            plans.add(p);
            return;
        }
        for (int i = 0; i < n; i++) {
            boolean flag = g[t][i] == 1;
            for (int j = 0; j < t; j++) {
                if (p[j] == i || Math.abs(p[j] - i) == t - j) {
                    flag = false;
                }
            }
            if (flag) {
                p[t] = i;
                find(p, t + 1);
            }
        }
    }

    static boolean apart(int[] x, int[] y) {
        for (int i = 0; i < n; i++) {
            if (x[i] == y[i]) {
                return false;
            }
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        n = cin.nextInt();
        g = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                g[i][j] = cin.nextInt();
            }
        }
        find(new int[n], 0);
        int res = 0;
        for (int[] x : plans) {
            for (int[] y : plans) {
                if (apart(x, y)) {
                    res++;
                }
            }
        }
        System.out.println(res);
    }
}
