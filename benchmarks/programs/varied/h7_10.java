import java.io.*;

public class Main {
    static int n, total;
    static boolean[][] free = new boolean[10][10];
    // first index: 1 = black, 2 = white
    static boolean[][] col = new boolean[3][10];
    static boolean[][] dg = new boolean[3][20];
    static boolean[][] udg = new boolean[3][20];

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        st.nextToken();
        n = (int) st.nval;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                st.nextToken();
                free[i][j] = st.nval != 0;
            }
        }
        search(1, 1);
        System.out.println(total);
    }

    static void search(int type, int i) {
        if (type == 3) {
            total++;
            return;
        }
        for (int j = 1; j <= n; j++) {
            if (!free[i][j]) continue;
            if (col[type][j] || dg[type][i + j] || udg[type][n + i - j]) continue;
            free[i][j] = false;
            col[type][j] = dg[type][i + j] = udg[type][n + i - j] = true;
            if (i < n) {
                search(type, i + 1);
            } else {
                search(type + 1, 1);
            }
            col[type][j] = dg[type][i + j] = udg[type][n + i - j] = false;
            free[i][j] = true;
        }
    }
}
