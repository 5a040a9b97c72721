import java.util.Scanner;

public class Main {
    static int n, res;
    static int[][] g = new int[10][10];
    static int[][] place = new int[2][10];

    static boolean valid(int[] p, int k) {
        for (int i = 1; i < k; i++) {
            if (p[i] == p[k] || p[i] + i == p[k] + k || p[i] - i == p[k] - k) {
                return false;
            }
        }
        return true;
    }

    static void backtrack(int side, int k) {
        if (side == 2) {
            res++;
            return;
        }
        if (k > n) {
            backtrack(side + 1, 1);
            return;
        }
        for (int j = 1; j <= n; j++) {
            if (g[k][j] == 0) {
                break;
            }
            place[side][k] = j;
            if (valid(place[side], k) && (side == 0 || place[0][k] != j)) {
                backtrack(side, k + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        n = cin.nextInt();
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                g[i][j] = cin.nextInt();
            }
        }
        backtrack(0, 1);
        System.out.println(res);
    }
}
