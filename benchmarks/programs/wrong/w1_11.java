import java.util.Scanner;

public class Main {
    static int n = 0;
    static int res = 0;
    static int[][] m = new int[8][8];

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                m[i][j] = s.nextInt();
        f(0, 2);
        System.out.print(res);
    }

    private static boolean pd(int x, int y, int v) {
        for (int d = 1; d <= x; d++) {
            if (m[x - d][y] == v)
                return false;
            if (y - d >= 0 && m[x - d][y - d] == v)
                return false;
            if (y + d < n && m[x - d][y + d] == v)
                return false;
        }
        return true;
    }

    private static void f(int x, int v) {
        if (x == n && v == 2) {
            f(0, 3);
            return;
        }
        if (x == n && v == 3) {
            res++;
            return;
        }
        for (int y = 0; y < n; y++) {
            if (m[x][y] == 1 && pd(x, y, v)) {
                m[x][y] = v;
                f(x + 1, v);
                m[x][y] = 1;
            }
        }
    }
}
