import java.io.*;
import java.util.*;

public class Main {
    static int size;
    static boolean[][] free = new boolean[8][8];
    static boolean[] usedCol = new boolean[8];
    static boolean[] diag1 = new boolean[16];
    static boolean[] diag2 = new boolean[16];
    static int[] path = new int[8];
    static List<int[]> list = new ArrayList<>();

    static void dfs(int r) {
        if (r == size) {
            list.add(path.clone());
            return;
        }
        for (int c = 0; c < size; c++) {
            int d = r - c + size - 1;
            if (free[r][c] && !usedCol[c] && !diag1[r + c] && !diag2[d]) {
                path[r] = c;
                usedCol[c] = true;
                diag1[r + c] = true;
                diag2[d] = true;
                dfs(r + 1);
                usedCol[c] = false;
                diag1[r + c] = false;
                diag2[d] = false;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        st.nextToken();
        size = (int) st.nval;
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++) {
                st.nextToken();
                free[r][c] = (int) st.nval == 1;
            }
        dfs(0);
        int pairs = 0;
        for (int i = 0; i < list.size(); i++)
            for (int j = i + 1; j < list.size(); j++) {
                int k = 0;
                while (k < size && list.get(i)[k] != list.get(j)[k])
                    k++;
                if (k == size)
                    pairs++;
            }
        // colours can be swapped
        System.out.println(pairs * 2);
    }
}
