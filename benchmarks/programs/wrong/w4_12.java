import java.util.Scanner;

public class Main {
    static int n;
    static boolean[][] open;
    static int[][] queen;

    static boolean conflict(int side, int line) {
        int[] q = queen[side];
        for (int i = 0; i < line; i++) {
            if (q[i] == q[line])
                return true;
            if (Math.abs(q[i] - q[line]) == line - i)
                return true;
        }
        return false;
    }

    static int count(int side, int line) {
        if (side == 2)
            return 1;
        if (line == n)
            return count(side + 1, 0);
        int result = 0;
        for (int i = 0; i < n; i++) {
            if (!open[line][i])
                continue;
            queen[side][line] = i;
            if (conflict(side, line))
                continue;
            open[line][i] = false;
            result = count(side, line + 1);
            open[line][i] = true;
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        n = s.nextInt();
        open = new boolean[n][n];
        queen = new int[2][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                open[i][j] = s.nextInt() == 1;
        System.out.println(count(0, 0));
    }
}
