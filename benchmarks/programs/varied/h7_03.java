import java.util.*;

public class Main {
    static int n, r;
    static int[] g = new int[64], b = new int[8], w = new int[8];

    static boolean ok(int[] p, int x) {
        for (int i = 0; i < x; i++)
            if (p[i] == p[x] || Math.abs(p[i] - p[x]) == x - i) return false;
        return g[x * n + p[x]] > 0;
    }

    static void f(int x) {
        if (x == n) h(0);
        else for (b[x] = 0; b[x] < n; b[x]++)
            if (ok(b, x)) f(x + 1);
    }

    static void h(int x) {
        if (x == n) r++;
        else for (w[x] = 0; w[x] < n; w[x]++)
            if (w[x] != b[x] && ok(w, x)) h(x + 1);
    }

    public static void main(String[] a) {
        Scanner s = new Scanner(System.in);
        n = s.nextInt();
        for (int i = 0; i < n * n; i++) g[i] = s.nextInt();
        f(0);
        System.out.println(r);
    }
}
