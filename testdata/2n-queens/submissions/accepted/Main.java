import java.util.Scanner;

/** Marks each colour's columns and diagonals, and takes a cell off the board while a queen stands on it. */
public class Main {
    static int n;
    static boolean[][] free;
    static boolean[][] column = new boolean[2][16], falling = new boolean[2][32], rising = new boolean[2][32];

    static long place(int colour, int row) {
        if (row == n) return colour == 1 ? 1 : place(1, 0);
        long ways = 0;
        for (int c = 0; c < n; c++) {
            if (!free[row][c] || column[colour][c] || falling[colour][row - c + n] || rising[colour][row + c]) continue;
            mark(colour, row, c, true);
            ways += place(colour, row + 1);
            mark(colour, row, c, false);
        }
        return ways;
    }

    static void mark(int colour, int row, int c, boolean taken) {
        free[row][c] = !taken;
        column[colour][c] = falling[colour][row - c + n] = rising[colour][row + c] = taken;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        free = new boolean[n][n];
        for (int row = 0; row < n; row++) {
            for (int c = 0; c < n; c++) free[row][c] = in.nextInt() == 1;
        }
        System.out.println(place(0, 0));
    }
}
