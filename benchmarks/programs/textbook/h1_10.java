import java.util.*;

public class Main {
    static boolean[][] free = new boolean[8][8];
    static List<int[]> list = new ArrayList<>();

    static void search(int[] q, int k) {
        if (k == q.length) {
            list.add(q.clone());
            return;
        }
        for (int i = 0; i < q.length; i++) {
            int j = 0;
            while (j < k && q[j] != i && Math.abs(q[j] - i) != k - j) j++;
            if (j == k && free[k][i]) {
                q[k] = i;
                search(q, k + 1);
            }
        }
    }

    /** 两种摆法是否重叠 */
    static boolean overlap(int[] a, int[] b) {
        for (int i = 0; i < a.length; i++)
            if (a[i] == b[i]) return true;
        return false;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                free[i][j] = input.nextInt() == 1;
        search(new int[n], 0);
        int result = 0;
        for (int[] a : list)
            for (int[] b : list)
                if (!overlap(a, b)) result++;
        System.out.println(result);
    }
}
