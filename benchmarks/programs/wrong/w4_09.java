import java.util.*;

public class Main {
    static int n;
    static int[][] a = new int[10][10];
    static int[] black = new int[10];
    static int[] white = new int[10];
    static int count;

    static boolean check(int[] q, int r, int c) {
        for (int i = 0; i < r; i++)
            if (q[i] == c || Math.abs(q[i] - c) == r - i)
                return false;
        return true;
    }

    static void putBlack(int r) {
        if (r == n) {
            putWhite(0);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (a[r][c] == 1 && check(black, r, c)) {
                black[r] = c;
                putBlack(r + 1);
            }
        }
    }

    static void putWhite(int r) {
        if (r == n) {
            count++;
            return;
        }
        for (int c = 0; c < n; c++) {
            if (black[r] != c && check(white, r, c)) {
                white[r] = c;
                putWhite(r + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                a[i][j] = sc.nextInt();
        putBlack(0);
        System.out.println(count);
    }
}
