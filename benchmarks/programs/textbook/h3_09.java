import java.io.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n, ans;
    static boolean[][] free = new boolean[10][10];

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    static void place(int r, boolean first, boolean[] c, boolean[] left, boolean[] right) {
        if (r == n && first) {
            place(0, false, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
            return;
        }
        if (r == n) {
            ans++;
            return;
        }
        for (int i = 0; i < n; i++) {
            int x = r + i, y = r - i + n - 1;
            if (!free[r][i] || c[i] || left[x] || right[y]) continue;
            free[r][i] = false;
            c[i] = left[x] = right[y] = true;
            place(r + 1, first, c, left, right);
            c[i] = left[x] = right[y] = false;
            free[r][i] = true;
        }
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                free[i][j] = nextInt() == 1;
        place(0, true, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
        System.out.println(ans);
    }
}
